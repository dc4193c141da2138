"""Makes and stores each date's puzzles."""

import asyncio

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.days import FIRST_ZONE, Day, live_days, start_of
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.games import check_day
from bot.features.daily.store import first_twist
from bot.features.locks.rules.generator import twist_of
from bot.features.locks.rules.puzzle import Puzzle, Twist
from bot.features.locks.store import puzzles


async def puzzle_of(app: App, tx: Transaction, day: Day, kind: DatedLock) -> Puzzle:
    """A date's puzzle. It is made and stored when first needed, so `tx` must be able to write."""
    check_day(day, app.now())
    if (puzzle := await puzzles.find(tx, kind.id_of(day))) is None:
        twisted = day in await first_twist.days(tx)
        puzzle = await asyncio.to_thread(kind.make, app.secret, day, twisted)
        await puzzles.add(tx, kind.id_of(day), puzzle, kind)
    return puzzle


async def prepare_puzzle(app: App, day: Day, kind: DatedLock) -> Puzzle:
    """As `puzzle_of`, but made outside any write: an expert lock can take most of a second."""
    check_day(day, app.now())
    return await _stored(app, day, kind)


async def make_hard_locks_ahead(app: App, _: int) -> Instant:
    """Makes those of the live dates and of the next, and says when there will be another.

    After an upgrade, twists begin with that next date. That is settled here and not at the start,
    since jobs wait until the time is known to be right.
    """
    live = live_days(app.now())
    async with app.db.write() as tx:
        await first_twist.settle(tx, live.stop)
    for day in (*live, max(1, live.stop)):
        await _stored(app, day, DatedLock.HARD)
    return start_of(live.stop, FIRST_ZONE)


async def hard_twist(tx: Transaction, day: Day) -> Twist | None:
    """The twist of a date's hard lock, which need not have been made yet."""
    if puzzle := await puzzles.find(tx, DatedLock.HARD.id_of(day)):
        return puzzle.twist
    return twist_of(day) if day in await first_twist.days(tx) else None


async def _stored(app: App, day: Day, kind: DatedLock) -> Puzzle:
    async with app.db.read() as tx:
        if puzzle := await puzzles.find(tx, kind.id_of(day)):
            return puzzle
        twisted = day in await first_twist.days(tx)
    puzzle = await app.think(kind.make, app.secret, day, twisted, lane=Lane.SLOW, keep=True)
    async with app.db.write() as tx:
        await puzzles.add(tx, kind.id_of(day), puzzle, kind)
    return puzzle
