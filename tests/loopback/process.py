"""A bot running as its own process."""

import asyncio
import contextlib
import json
import os
import signal
import socket
import sys
from pathlib import Path

from tests.loopback.payloads import TOKEN

_LAUNCHER = Path(__file__).with_name("launcher.py")


class BotExited(Exception):
    """The process ended before it was ready."""


def environment():
    """A developer's own settings must not point a test at a real database."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CODEBREAKER_")}
    return inherited | {"DISCORD_TOKEN": TOKEN, "PYTHONUNBUFFERED": "1", "container": "none"}


class BotProcess:
    """A process, and all that it has written to stdout and stderr."""

    @classmethod
    async def start(cls, port, clock, entry, *args, env=(), quick=True, **options):
        """Launch `module:function`; a variable that `env` sets to None is removed."""
        variables = environment() | dict(env)
        line, their_line = socket.socketpair()
        # A pipe, not a file, so that a limit on file size fills only the bot's own disk.
        output, their_output = os.pipe()
        shared = {"clock": clock.file.fileno(), "parent": their_line.fileno()}
        settings = json.dumps(shared | {"port": port, "quick": quick})
        with their_line, os.fdopen(their_output, "wb") as sink:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", _LAUNCHER, settings, entry, *map(str, args)),
                env={name: str(value) for name, value in variables.items() if value is not None},
                pass_fds=tuple(shared.values()),
                **{"stdout": sink, "stderr": sink} | options,
            )
        return cls(process, line, output)

    def __init__(self, process, line, output):
        self.pid = process.pid
        self._process, self._line, self._pipe = process, line, output
        self._output = bytearray()
        self._ready = asyncio.get_running_loop().create_future()
        os.set_blocking(output, False)
        asyncio.get_running_loop().add_reader(output, self._read_output)
        asyncio.get_running_loop().add_reader(line, self._read_line)
        self.ended = asyncio.create_task(self._watch())

    @property
    def returncode(self):
        return self._process.returncode

    @property
    def output(self):
        return self._output.decode(errors="replace")

    def send_signal(self, number):
        # Not through asyncio, which may reap the child first and then report status 255.
        if self.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    async def wait(self):
        """The exit status, once the process has ended and its output is complete."""
        return await asyncio.shield(self.ended)

    async def ready(self, within_s=60):
        """Return when discord.py fires `on_ready`."""
        outcomes = [self._ready, self.ended]
        await asyncio.wait(outcomes, timeout=within_s, return_when=asyncio.FIRST_COMPLETED)
        if self._ready.done():
            return
        if self.ended.done():
            raise BotExited(f"The bot exited with status {self.returncode}:\n{self.output}")
        raise TimeoutError(f"The bot was not ready within {within_s} s:\n{self.output}")

    def _read_line(self):
        if not self._line.recv(1):
            asyncio.get_running_loop().remove_reader(self._line)
            return
        if not self._ready.done():
            self._ready.set_result(None)

    def _read_output(self):
        with contextlib.suppress(BlockingIOError):
            while chunk := os.read(self._pipe, 1 << 16):
                self._output += chunk
            asyncio.get_running_loop().remove_reader(self._pipe)

    async def _watch(self):
        status = await self._process.wait()
        self._read_output()
        for source in (self._pipe, self._line):
            asyncio.get_running_loop().remove_reader(source)
        os.close(self._pipe)
        self._line.close()
        return status
