"""Makes and stores each date's puzzles."""

import asyncio

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.days import Day
from bot.db.database import Transaction
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.games import check_day
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.store import puzzles


async def puzzle_of(app: App, tx: Transaction, day: Day, kind: DatedLock) -> Puzzle:
    """A date's puzzle. It is made and stored when first needed, so `tx` must be able to write."""
    check_day(day, app.now())
    if (puzzle := await puzzles.find(tx, kind.id_of(day))) is None:
        puzzle = await asyncio.to_thread(kind.make, app.secret, day)
        await puzzles.add(tx, kind.id_of(day), puzzle, kind)
    return puzzle


async def prepare_puzzle(app: App, day: Day, kind: DatedLock) -> Puzzle:
    """As `puzzle_of`, but made outside any write: an expert lock can take most of a second."""
    check_day(day, app.now())
    async with app.db.read() as tx:
        if puzzle := await puzzles.find(tx, kind.id_of(day)):
            return puzzle
    puzzle = await app.think(kind.make, app.secret, day, lane=Lane.SLOW, keep=True)
    async with app.db.write() as tx:
        await puzzles.add(tx, kind.id_of(day), puzzle, kind)
    return puzzle
