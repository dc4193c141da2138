"""A move, or a list of the latest, costs the same however much a player has played."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from benchmarks import history
from bot.core.time import MINUTE
from bot.db.sqlite_connection import Connection
from bot.features.locks.store import attempts
from bot.features.matches.store import duels, matches
from bot.features.rush.store import runs
from tests.matches.table import Table


def multiply(original, database, user_id, times):
    """Makes a database with many copies of their practice lock, their duel and their solo rush."""
    with closing(sqlite3.connect(original)) as source, closing(sqlite3.connect(database)) as db:
        source.backup(db)
    history.multiply(database, user_id, times, times)
    with closing(sqlite3.connect(database)) as db, db:
        for table, key, player in (
            ("rushes", "rush_id", "host_id"),
            ("runs", "rush_id", "user_id"),
            ("duel_results", "match_id", "user_id"),
        ):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            row = db.execute(f"SELECT * FROM {table} WHERE {player} = ?", (user_id,)).fetchone()
            row = dict(zip(columns, row, strict=True))
            db.executemany(
                f"INSERT INTO {table} VALUES (:{', :'.join(columns)})",
                (row | {key: row[key] + 1 + n} for n in range(times)),
            )


async def steps(database, read):
    """Of SQLite's virtual machine."""
    tx, taken = await Connection.open(database), count()
    try:
        await tx.raw.set_progress_handler(lambda: next(taken) < 0, 1)
        await read(tx)
        return next(taken)
    finally:
        await tx.raw.close()


async def test_ten_times_the_history_costs_no_more(world, database, tmp_path):
    if "://" in database:
        pytest.skip("only SQLite counts its steps")

    async def costs(player, times):
        table = await Table.duel(world, world.ann, player)
        await player.press(await player.press(table.board, "Resign"), "Resign")
        await player.solve(await player.slash("practice", tier="easy"))
        await player.solve(await player.slash("rush", solo=True, minutes=3))
        await world.wait(3 * MINUTE)
        user, large = player.id, tmp_path / f"{times}.db"
        multiply(database, large, user, times)
        reads = {
            "practice": lambda tx: attempts.practice_bests(tx, user),
            "solo": lambda tx: runs.solo_best(tx, user, 3, world.clock.now),
            "lengths": lambda tx: runs.solo_lengths(tx, user, 3),
            "record": lambda tx: duels.record(tx, user, world.guild.id, against=world.admin.id),
            "limit": lambda tx: duels.rated_on(tx, world.guild.id, 62, (user, world.ann.id)),
            "recent": lambda tx: matches.recent(tx, user, world.guild.id, 3),
        }
        return {name: await steps(large, read) for name, read in reads.items()}

    few, many = await costs(world.bob, 200), await costs(world.cat, 2000)
    assert {name for name in few if many[name] > 1.1 * few[name]} == set()
