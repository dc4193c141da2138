"""Imports the bot once, then forks a fresh `codebreaker run` on request, for quick restarts.

It runs under the loopback's launcher. Its standard input is a socket: for each byte that arrives,
it answers with a line for the child's id, and later one for its exit status.
"""

import os
import sys
import threading
import time
from importlib import import_module

import bot.cli
from bot.core.language import LANGUAGES
from bot.gateway import buckets, sweeper
from bot.gateway.client import cog_modules
from tests.soak.plants import PLANTS

TICK_SECONDS = 0.05


def main():
    cog_modules()
    import_module("bot.cli._process")
    for language in LANGUAGES.values():
        language.load()
    sweeper.TICK_SECONDS = TICK_SECONDS
    buckets.monotonic = time.on_discord  # which jumps with the routes' limits
    for name in sys.argv[1:]:
        PLANTS[name]()

    lifeline, held = os.pipe()
    while os.read(0, 1):
        if not (child := os.fork()):
            os.close(held)
            threading.Thread(target=_die_with_forker, args=[lifeline], daemon=True).start()
            sys.argv = ["codebreaker", "run"]
            return bot.cli.main()
        os.write(0, b"%d\n" % child)
        os.write(0, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    return 0


def _die_with_forker(lifeline):
    os.read(lifeline, 1)
    os._exit(1)
