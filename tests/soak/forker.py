"""Imports the bot once, then forks a fresh `codebreaker run` for each start.

Each request, on its standard input, brings a socket. On that it answers with a line for the
child's id, and later one for its exit status.
"""

import asyncio
import functools
import json
import os
import pkgutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from tests import network_guard
from tests.loopback import launcher
from tests.loopback.process import BotExited, BotProcess, environment

TICK_SECONDS = 0.05


async def fork(discord, folder, plants, args=(), env=None):
    """The bot's process, on its way to being ready. One with the same `args` must have ended."""
    (line, their_line), (answers, their_answers) = socket.socketpair(), socket.socketpair()
    output, their_output = os.pipe()
    request = json.dumps(
        {"port": discord.port, "folder": str(folder), "plants": plants, "args": args, "env": env}
    )
    with their_line, their_answers, os.fdopen(their_output, "wb") as sink:
        shared = [each.fileno() for each in (their_answers, discord.clock.file, their_line, sink)]
        socket.send_fds(_forker(args).requests, [request.encode()], shared)
    child = _Child(_forker(args), *await asyncio.open_connection(sock=answers))
    child.pid = await child.answer()
    return BotProcess(child, line, output)


@functools.cache
def _forker(_args):
    """It has one child at a time. It ends when `requests` closes, with this process."""
    requests, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[2],
            env=environment(),
            stdin=theirs,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
    process.requests = requests
    return process


class _Child:
    """What `BotProcess` needs of an asyncio process."""

    pid = returncode = None

    def __init__(self, forker, reader, writer):
        self._forker, self._reader, self._writer = forker, reader, writer

    async def answer(self):
        with suppress(ConnectionError, ValueError):
            return int(await self._reader.readline())
        raise BotExited(f"The process that forks the bot has ended:\n{self._forker.stdout.read()}")

    async def wait(self):
        self.returncode = await self.answer()
        self._writer.close()
        return self.returncode


def _serve():
    network_guard.install()
    launcher.shift_time()  # before any module can take the real functions by name
    launcher.hurry()
    _import_the_bot()
    requests = socket.socket(fileno=os.dup(0))
    while True:
        request, descriptors, *_ = socket.recv_fds(requests, 4096, 4)
        if not request:
            return
        answers, *inherited = descriptors
        if not (child := os.fork()):
            requests.close()
            os.close(answers)
            sys.exit(_run(*inherited, **json.loads(request)))
        for descriptor in inherited:
            os.close(descriptor)
        os.write(answers, b"%d\n" % child)
        os.write(answers, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        os.close(answers)


def _import_the_bot():
    from bot.core.language import LANGUAGES
    from bot.gateway import buckets, client, sweeper

    client.cog_modules()
    features = pkgutil.walk_packages(import_module("bot.features").__path__, "bot.features.")
    for module in ("bot.cli._process", "tests.soak.plants", *(each.name for each in features)):
        import_module(module)
    for language in LANGUAGES.values():
        language.listed([language("Play"), language.name])  # parsed once, for every fork
    sweeper.TICK_SECONDS = TICK_SECONDS
    buckets.monotonic = time.on_discord  # which jumps with the routes' limits


def _run(clock, parent, output, port, folder, plants, args, env):
    from bot.cli import main
    from tests.soak.plants import PLANTS

    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.chdir(folder)
    launcher.attach(port, clock, parent)
    for name in plants:
        PLANTS[name]()
    os.environ.update(env or {})
    sys.argv = ["codebreaker", "run", *args]
    return main()


if __name__ == "__main__":
    _serve()
