"""From starting the process to being ready, beside a discord.py bot that only replies.

Both are in one server, where reading the list of servers hides nothing. Both have their bytecode,
as after `pip install`.
"""

import compileall
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import rig
from benchmarks.ratios import compare
from tests.loopback import Discord

STARTS = 24  # pairs; with fewer, the ratio swings by a tenth or more


async def measure(scale):
    for package in ("bot", "cogs"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory(dir=scale.original.parent) as folder:
        env = {"CODEBREAKER_DATABASE": rig.copy(scale.original, folder)}
        env["CODEBREAKER_BACKUPS_KEPT"] = 0
        async with Discord(now=rig.PLAYTIME) as ours, Discord() as bare:
            first, *later = [
                (
                    await _ms_to_ready(ours.bot("bot.cli:main", "run", env=env, cwd=folder)),
                    await _ms_to_ready(bare.bot("benchmarks.bare_bot:main")),
                )
                for _ in range(1 + scale.times(STARTS))
            ]
    our_ms, bare_ms = (median(side) for side in zip(*later, strict=True))
    compare("A start, median ms", our_ms, "the bare bot", bare_ms, at_most=2)
    compare("One that sends the commands, ms", first[0], "the bare bot", bare_ms, at_most=None)


async def _ms_to_ready(running):
    start = time.perf_counter()
    async with running:
        return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    rig.main()
