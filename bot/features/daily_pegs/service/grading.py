"""Grades the choices on a finished board, which break ties on its leaderboard.

An exact grade can take most of a second. The last guess's reply waits for it only briefly, and
only while few others wait. A job grades the rest.
"""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.jobs import JobKind
from bot.core.refusal import Refusal
from bot.core.time import SECOND, Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily_pegs import store
from bot.features.daily_pegs.rules.attempt import COST_UNITS, GIVEN, PegsAttempt
from bot.features.leaderboards.store import results
from bot.features.pegs.rules.review import Review, review
from bot.features.pegs.rules.variants import CLASSIC

PATIENCE_SECONDS = 0.4
FEW_WAITING = 2  # players
JOB_AFTER = 10 * SECOND  # by when a crowd has had its replies
_AT_A_TIME = 20


async def review_of(app: App, user_id: int, attempt: PegsAttempt) -> Review:
    """A board's review. It is kept, for each of its pages to use."""
    board = CLASSIC, attempt.secret, attempt.guesses, GIVEN
    return await app.think(review, *board, lane=Lane.SLOW, user_id=user_id, keep=True)


async def grade_later(tx: Transaction, now: Instant) -> None:
    await jobs.wake(tx, JobKind.GRADE, 0, now + JOB_AFTER)


async def grade_if_quick(app: App, user_id: int, attempt: PegsAttempt) -> PegsAttempt:
    """The finished attempt with its grade, or as it was if that would keep its player waiting."""
    if attempt.cost is not None or app.players_waiting >= FEW_WAITING:
        return attempt
    with suppress(TimeoutError, Refusal):
        graded = await asyncio.wait_for(review_of(app, user_id, attempt), PATIENCE_SECONDS)
        return await _store_grade(app, user_id, attempt, graded)
    return attempt


async def grade_some(app: App, _: int) -> Instant | None:
    """The job. It grades one board at a time, and gives way to whatever a player waits for."""
    async with app.db.read() as tx:
        waiting = await store.ungraded(tx, _AT_A_TIME)
    for user_id, attempt in waiting:
        if (due_at := (attempt.finished_at or 0) + JOB_AFTER) > app.now():
            return due_at
        board = CLASSIC, attempt.secret, attempt.guesses, GIVEN
        await _store_grade(app, user_id, attempt, await app.think(review, *board, lane=Lane.SPARE))
    return app.now() if len(waiting) == _AT_A_TIME else None


async def _store_grade(app: App, user_id: int, attempt: PegsAttempt, graded: Review) -> PegsAttempt:
    async with app.db.write() as tx:
        stored = await store.find(tx, user_id, attempt.day)
        if stored is None or stored.guesses != attempt.guesses:  # they have deleted their data
            return attempt
        await store.save(
            tx, user_id, stored := replace(stored, cost=round(graded.cost * COST_UNITS))
        )
        if result := stored.result:
            await results.rescore(tx, Dated.PEGS, user_id, result)
        return stored
