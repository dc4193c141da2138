"""Finding the board that a guess is for costs the same, however many a player has opened."""

import asyncio
from itertools import count
from pathlib import Path

import pytest

from benchmarks import history
from bot.core.time import DAY
from bot.db.sqlite_connection import Connection
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import players
from bot.features.locks.guesses import recent_attempts
from bot.features.locks.service.modes import PlayerWrite
from bot.features.matches.store import matches
from tests.matches.table import Table


async def steps_to_find_boards(app, database, user_id, now):
    """Of SQLite's virtual machine."""
    tx, steps = await Connection.open(Path(database)), count()
    try:
        player = await players.load(tx, user_id)
        await tx.raw.set_progress_handler(lambda: next(steps) < 0, 1)
        assert await recent_attempts(
            PlayerWrite(app, tx, Caller(user_id, "", None), player, now), "987"
        )
        assert await matches.in_hand(tx, user_id, now - DAY, now)
        return next(steps)
    finally:
        await tx.raw.close()


async def test_ten_times_the_open_locks_and_unfinished_duels_cost_no_more(world, database, clock):
    if "://" in database:
        pytest.skip("only SQLite counts its steps")
    costs = []
    for player, times in ((world.bob, 300), (world.cat, 3000)):
        table = await Table.duel(world, world.ann, player)
        await table.guess(world.ann, "GGOP")
        assert (await table.guess(player, "OOOO")).winner == "Ann"
        await player.slash("practice", tier="easy")
        await asyncio.to_thread(history.multiply, database, player.id, times, times)
        costs.append(await steps_to_find_boards(world.app, database, player.id, clock.now))
    assert costs[1] < 1.1 * costs[0]
