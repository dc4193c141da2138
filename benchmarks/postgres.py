"""Leaderboard pages on PostgreSQL beside SQLite, from the first after `copy` and `restore`."""

import shutil
import tempfile
import time
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from benchmarks import rig
from benchmarks.boards import EVENING, VIEWS, pager, turns
from benchmarks.ratios import compare, show
from bot.core.config import Settings
from bot.db import backups
from tests.postgres import Server, find_programs

TIMES = 3
CALLS = 40  # of each view; PostgreSQL may change a statement's plan at its sixth on a connection


async def measure(scale):
    if not (find_programs() and find_spec("asyncpg")):
        print("  Skipped: it needs PostgreSQL's initdb, and asyncpg.")
        return
    with Server() as server, tempfile.TemporaryDirectory(dir=scale.original.parent) as folder:
        source = shutil.copy(scale.original, folder)
        for command, load in (("copy", backups.copy), ("restore", _restore)):
            address, start = server.new_database(), time.perf_counter()
            await load(source, address)
            show(f"Seconds to {command}", time.perf_counter() - start, digits=1)
            await _side_by_side(scale, address)


async def _restore(source, address):
    await backups.restore(Settings(database=address), Path(source))


async def _side_by_side(scale, address):
    async with (
        scale.bot(scale.discord(now=EVENING)) as sqlite,
        scale.bot(scale.discord(now=EVENING), address) as postgres,
    ):
        pagers = [await pager(each.discord) for each in (postgres, sqlite)]
        waits = defaultdict(list)  # each view's pairs of milliseconds
        for turn in turns(scale, scale.users(scale.times(CALLS))):
            for view in VIEWS:
                waits[view].append([1000 * (await page(*view, *turn)).shown_s for page in pagers])

    def report(name, pairs):
        ours, theirs = (median(side) for side in zip(*pairs, strict=True))
        return ours / theirs, name, ours, theirs

    for _, name, ours, theirs in (
        report("The very first page", waits[VIEWS[0]][:1]),
        report("Each view's first, median", [pairs[0] for pairs in waits.values()]),
        report("Each view's last, median", [pairs[-1] for pairs in waits.values()]),
        max(report(f"Worst: {board}, {period}", waits[board, period]) for board, period in VIEWS),
    ):
        compare(f"{name}, ms", ours, "SQLite", theirs, at_most=TIMES)


if __name__ == "__main__":
    rig.main()
