"""What the load benchmarks share: the real process on a big database, and a table of figures."""

import argparse
import asyncio
import gc
import math
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice, permutations
from pathlib import Path

import psutil

from benchmarks import history
from benchmarks.ratios import show
from bot.core.days import date_of
from tests.loopback import Discord, until
from tests.loopback.process import BotProcess

IN_FLIGHT = 10
NEVER = 1 << 30
LONGEST_S = 1800  # for one benchmark at one size
PLAYTIME = datetime.combine(date_of(history.NEXT_DAY), history.BIG_POST, UTC) + timedelta(minutes=1)
CODE = history.puzzle(history.NEXT_DAY).code
WRONG = [code for code in map("".join, islice(permutations("0123456789", 4), 6)) if code != CODE][
    :5
]


@dataclass(frozen=True)
class Rig:
    discord: Discord
    process: BotProcess
    database: Path

    def cpu_s(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def resident_mb(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    def stored(self, sql, *args):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(sql, args).fetchone()[0]

    async def post(self):
        """The big server's post, which the bot sends as it starts."""
        return (await until(lambda: self.discord.public(self.discord.general[0])))[0]


@dataclass(frozen=True)
class Scale:
    original: Path
    solves: int
    players: int
    servers: int
    effort: float
    is_largest: bool
    postgres: bool

    def times(self, full):
        return max(1, round(full * self.effort))

    def users(self, count, skip=0):
        """Players from all over the tables, so that their rows are not cached already."""
        if skip + count > self.players:
            raise SystemExit(f"This needs {skip + count:,} players. Raise --players.")
        stride = next(n for n in range(7919, 10**6) if math.gcd(n, self.players) == 1)
        return [history.FIRST_USER + n * stride % self.players for n in range(skip, skip + count)]

    def discord(self, now=PLAYTIME):
        return Discord(guilds=self.servers, now=now, record=False, retain=False)

    @asynccontextmanager
    async def bot(self, discord, address=None):
        """`codebreaker run` on a fresh copy of the database, or this one, with no backup due."""
        with tempfile.TemporaryDirectory(dir=self.original.parent) as folder:
            database = address or copy(self.original, folder)
            env = {"CODEBREAKER_DATABASE": database, "CODEBREAKER_BACKUPS_KEPT": 0}
            async with discord, discord.bot("bot.cli:main", "run", env=env, cwd=folder) as process:
                gc.collect()
                # Or the stand-in's own pauses would count against the bot.
                gc.freeze()
                usual = gc.get_threshold()
                gc.set_threshold(*usual[:2], NEVER)
                try:
                    yield Rig(discord, process, database)
                finally:
                    gc.set_threshold(*usual)
                    gc.unfreeze()
                require("ERROR" not in process.output, process.output)


@asynccontextmanager
async def bare_bot(discord):
    """A bot that only replies to /guess, and has no database."""
    async with discord, discord.bot("benchmarks.bare_bot:main") as process:
        yield Rig(discord, process, None)


async def echo(discord, user, code="0123"):
    return showing(await discord.slash("guess", user=user, code=code), code)


def copy(original, folder):
    path = Path(shutil.copy(original, folder))
    with path.open("r+b") as file:  # or the bot's first checkpoint would flush it all
        os.fsync(file)
    return path


def require(condition, problem):
    """A figure means nothing unless the work was really done."""
    if not condition:
        raise RuntimeError(f"The benchmark went wrong: {problem}")


def showing(reply, words):
    """Skips the controls, unlike `reply.text`, whose cost would count against the bot."""
    message = reply.message or {}
    parts = [
        message,
        *(part for box in message.get("components", ()) for part in box.get("components", [box])),
    ]
    shown = "\n".join(part.get("content", "") for part in parts)
    require(words in shown, f"expected {words!r} in {shown!r}")
    return reply


async def wrong_try(discord, user, code):
    return showing(await discord.slash("guess", user=user, code=code), f"Not {code}")


async def open_boards(discord, users):
    async def daily(user):
        showing(await discord.slash("daily", user=user), "all different")

    await in_flight(daily, users)


async def in_flight(act, subjects):
    """Seconds to act on every subject, ten at a time."""
    waiting = iter(subjects)

    async def lane():
        for subject in waiting:
            await act(subject)

    start = time.perf_counter()
    await asyncio.gather(*(lane() for _ in range(IN_FLIGHT)))
    return time.perf_counter() - start


def percentile_ms(seconds, percent):
    return 1000 * sorted(seconds)[math.ceil(len(seconds) * percent / 100) - 1]


def add_options(parser):
    sizes = [100_000, 1_000_000]
    add = parser.add_argument
    add("--solves", type=int, nargs="+", default=sizes, help="stored solves, a run for each")
    add("--players", type=int, default=50_000, help="in the big server")
    add("--servers", type=int, default=2000)
    add("--effort", type=float, default=1, help="0.1 sends a tenth of the interactions")
    add("--postgres", action="store_true", help="run erasure, reset and zones on PostgreSQL")


async def run(benchmarks, options):
    """Each benchmark is a module with a `measure(scale)`."""
    sizes = options.players, options.servers
    for solves in options.solves:
        print(f"\n# {solves:,} solves by {sizes[0]:,} players in one of {sizes[1]:,} servers")
        sys.stdout.flush()
        with tempfile.TemporaryDirectory(prefix="codebreaker-bench-") as folder:
            original = Path(folder, "history.db")
            show("Database, MB", await history.write_history(original, solves, *sizes) / 1e6)
            is_largest = solves == max(options.solves)
            scale = Scale(original, solves, *sizes, options.effort, is_largest, options.postgres)
            for benchmark in benchmarks:
                print(benchmark.__doc__.splitlines()[0], flush=True)
                async with asyncio.timeout(LONGEST_S * max(1, options.effort)):
                    await benchmark.measure(scale)


def main():
    """Runs the benchmark that was started as a module."""
    benchmark = sys.modules["__main__"]
    parser = argparse.ArgumentParser(description=benchmark.__doc__)
    add_options(parser)
    asyncio.run(run([benchmark], parser.parse_args()))
