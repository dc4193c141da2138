"""Guesses and solves on a PostgreSQL that is 1 ms away, beside SQLite; then with two processes."""

import asyncio
import shutil
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.util import find_spec

from benchmarks import history, rig
from benchmarks.ratios import show
from benchmarks.rig import CODE, WRONG, in_flight, require, showing
from bot.db import backups
from bot.db.engines import connect
from tests.loopback import Discord, until
from tests.postgres import Server, find_programs

TURNS = 5
NEAR_MS = 1
FAR_MS = 20  # so far that the wait for the database is the limit, and not the two cores


async def measure(scale):
    if not (find_programs() and find_spec("asyncpg")):
        print("  Skipped: it needs PostgreSQL's initdb, and asyncpg.")
        return
    with Server() as server, tempfile.TemporaryDirectory(dir=scale.original.parent) as folder:
        address = server.new_database()
        await backups.copy(shutil.copy(scale.original, folder), address)
        async with _away(server, server.copy_of(address), NEAR_MS) as near:
            await _beside_sqlite(scale, near)
        rates = []
        for processes in (1, 2):
            async with _away(server, server.copy_of(address), FAR_MS) as far:
                rates.append(await _guesses_a_second(scale, far, processes, folder))
    show(f"Guesses a second {FAR_MS} ms away, one process", rates[0])
    show("  Two processes", rates[1])
    show("  Times as many", rates[1] / rates[0], digits=2, at_least=1.5)


@asynccontextmanager
async def _away(server, address, round_trip_ms):
    command = sys.executable, "-m", "benchmarks.relay", str(server.port), str(round_trip_ms)
    relay = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        yield address.replace(f":{server.port}/", f":{int(await relay.stdout.readline())}/")
    finally:
        relay.kill()
        await relay.wait()


async def _beside_sqlite(scale, address):
    crowd = scale.users(scale.times(500))
    async with (
        scale.bot(scale.discord()) as sqlite,
        scale.bot(scale.discord(), address) as postgres,
    ):
        both = postgres, sqlite
        for each in both:
            await each.post()
            await rig.open_boards(each.discord, crowd)
        await _in_turns("Guesses", both, [(code, crowd) for code in WRONG], at_least=0.5)
        for each in both:
            each.discord.clock.jump(seconds=5)  # the wait after five wrong tries
        solves = [(CODE, crowd[turn::TURNS]) for turn in range(TURNS)]
        await _in_turns("Solves", both, solves, at_least=0.3)
    async with connect(address) as db, db.read() as tx:
        solved = await tx.value("SELECT COUNT(*) FROM results WHERE day = ?", history.NEXT_DAY)
    require(solved == len(crowd), "the stored solves are not those answered")


async def _in_turns(name, both, turns, at_least):
    seconds = [0, 0]
    for code, users in turns:
        for side, each in enumerate(both):
            seconds[side] += await in_flight(partial(_guess, each.discord, code), users)
    count = sum(len(users) for _, users in turns)
    show(f"{name} a second {NEAR_MS} ms away, ten in flight", count / seconds[0])
    show("  On SQLite", count / seconds[1])
    show("  As a share of those", seconds[1] / seconds[0], digits=2, at_least=at_least)


async def _guesses_a_second(scale, address, processes, folder):
    """Two servers, on two shards, each with ten guesses in flight."""
    discord = Discord(guilds=scale.servers, shards=2, now=rig.PLAYTIME, record=False, retain=False)
    crowd = scale.users(2 * scale.times(100))
    halves = [(discord.general[n], crowd[n::2]) for n in range(2)]
    env = {"CODEBREAKER_DATABASE": address, "CODEBREAKER_BACKUPS_KEPT": 0}

    async def on_both(act):
        lanes = (in_flight(partial(act, where=where), users) for where, users in halves)
        return max(await asyncio.gather(*lanes))

    async with discord, AsyncExitStack() as running:
        for shard_ids in ("0-1",) if processes == 1 else ("0", "1"):
            command = "bot.cli:main", "run", "--shards", "2", "--shard-ids", shard_ids
            await running.enter_async_context(discord.bot(*command, env=env, cwd=folder))
        await until(discord.public, within_s=60)  # the post, which settles the day's lock
        await on_both(partial(_open, discord))
        # The first round prepares each connection's statements, and is not counted.
        _, *seconds = [await on_both(partial(_guess, discord, code)) for code in WRONG[:4]]
    return len(seconds) * len(crowd) / sum(seconds)


async def _open(discord, user, where):
    showing(await discord.slash("daily", user=user, where=where), "all different")


async def _guess(discord, code, user, where=None):
    reply = await discord.slash("guess", user=user, where=where, code=code)
    showing(reply, "Solved" if code == CODE else f"Not {code}")


if __name__ == "__main__":
    rig.main()
