"""Each date's puzzles, and solving other people's."""

import asyncio
from itertools import product

from bot.rules.days import Day, live_days
from bot.rules.lock.attempt import LockFault
from bot.rules.lock.kinds import DATED, LockKind
from bot.rules.lock.puzzle import Puzzle
from bot.rules.lock.solver import LockSolution, gives_away, solve_lock
from bot.rules.lock.typed_lock import read_paste
from bot.rules.refusal import Refusal
from bot.rules.rush.event import RushFault
from bot.rules.rush.ladder import is_disguise_of
from bot.services.install import Install
from bot.services.thinking import Lane
from bot.storage import puzzles, runs
from bot.storage.database import Transaction


async def puzzle_of(
    install: Install, tx: Transaction, day: Day, kind: LockKind = LockKind.DAILY
) -> Puzzle:
    """Made and stored when first needed, so `tx` must be able to write."""
    _check_day(install, day)
    if (puzzle := await puzzles.find(tx, kind.id_of(day))) is None:
        puzzle = await asyncio.to_thread(kind.make, install.secret, day)
        await puzzles.add(tx, kind.id_of(day), puzzle, kind)
    return puzzle


async def prepared(install: Install, day: Day, kind: LockKind) -> Puzzle:
    """As `puzzle_of`, but outside the write lock: an expert lock can take most of a second."""
    _check_day(install, day)
    async with install.db.read() as tx:
        if puzzle := await puzzles.find(tx, kind.id_of(day)):
            return puzzle
    puzzle = await install.think(kind.make, install.secret, day, lane=Lane.SLOW, keep=True)
    async with install.db.write() as tx:
        await puzzles.add(tx, kind.id_of(day), puzzle, kind)
    return puzzle


def _check_day(install: Install, day: Day) -> None:
    if not 1 <= day < live_days(install.now()).stop:
        raise Refusal(LockFault.NO_SUCH_DAY if day < 1 else LockFault.FUTURE_DAY)


async def solve_pasted(install: Install, text: str, user_id: int = 0) -> LockSolution:
    """The refusal of a live lock has its `day`, which may not have come for whoever pasted it."""
    paste = await install.think(read_paste, text, lane=Lane.SLOW, user_id=user_id)
    for day, kind in product(live_days(install.now()), DATED):
        if gives_away(paste.clues, await prepared(install, day, kind)):
            raise Refusal(LockFault.LIVE_DAILY_PASTED, day=day, kind=kind)
    async with install.db.read() as tx:
        racing = await runs.in_play(tx, paste.clues, user_id)
    # Easy locks have few shapes, so only the paster's own are known under other digits too.
    for puzzle, is_own in racing:
        if gives_away(paste.clues, puzzle) or (is_own and is_disguise_of(paste.clues, puzzle)):
            raise Refusal(RushFault.LOCK_IN_PLAY)
    return await install.think(
        solve_lock, paste.clues, None, paste.ignored, lane=Lane.SLOW, user_id=user_id
    )
