"""What a player has done at the dated locks, read from their attempts."""

import orjson

from bot.core.days import ALL_TIME, Day, Span, is_on_time
from bot.core.time import Duration, Instant
from bot.db.database import Row, Transaction
from bot.features.daily.rules.archive import Progress
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.puzzle import TIERS, VARIETIES
from bot.features.locks.rules.scoring import Solve, is_too_fast, score_solve
from bot.features.locks.store import attempts
from bot.features.locks.store.attempts import FAIRLY_TIMED, THEIRS


def _ids(kind: DatedLock, span: Span = ALL_TIME) -> tuple[int, int]:
    """The first and last ids of these dates' locks."""
    return kind.id_of(span.first), kind.id_of(min(span.last, ALL_TIME.last))


async def on_time(
    tx: Transaction, user_id: int, now: Instant
) -> tuple[dict[Day, Instant], dict[Day, Instant]]:
    """When each daily was solved on time, and the deadline of each open one that still can be."""
    rows = await tx.rows(
        """SELECT puzzle_id, solved_at, due_at FROM attempts
           WHERE user_id = ? AND puzzle_id BETWEEN ? AND ?""",
        user_id,
        *_ids(DatedLock.DAILY),
    )
    solved = {day: at for day, at, due_at in rows if at and is_on_time(at, due_at)}
    return solved, {day: due_at for day, at, due_at in rows if not at and is_on_time(now, due_at)}


async def progress(tx: Transaction, user_id: int, kind: DatedLock) -> dict[Day, Progress]:
    rows = await tx.rows(
        """SELECT puzzle_id, solved_at, gave_up FROM attempts
           WHERE user_id = ? AND puzzle_id BETWEEN ? AND ?""",
        user_id,
        *_ids(kind),
    )
    return {kind.day_of(row["puzzle_id"]): _progress(row) for row in rows}


def _progress(row: Row) -> Progress:
    if row["solved_at"] is not None:
        return Progress.SOLVED
    return Progress.GAVE_UP if row["gave_up"] else Progress.OPENED


async def solves(tx: Transaction, user_id: int, kind: DatedLock) -> list[Solve]:
    """A player's solves, oldest first. Only those on time and `FAIRLY_TIMED` have a duration."""
    rows = await tx.rows(
        f"""SELECT puzzle_id, tier, solved_at, due_at,
                CASE WHEN {FAIRLY_TIMED} THEN solved_at - opened_at END
            {THEIRS} AND puzzle_id BETWEEN ? AND ? AND solved_at IS NOT NULL ORDER BY puzzle_id""",
        user_id,
        *_ids(kind),
    )
    found = []
    for puzzle_id, tier, solved_at, due_at, duration in rows:
        day, counts = kind.day_of(puzzle_id), is_on_time(solved_at, due_at)
        found.append(Solve(day, VARIETIES[tier], duration if counts else None, counts))
    return found


async def results(
    tx: Transaction, user_id: int, kind: DatedLock, span: Span, since: Instant
) -> list[Result]:
    """Their `Attempt.result` for each lock still on time at `since`, without decoding a board."""
    rows = await tx.rows(
        f"""SELECT puzzle_id, tier, LENGTH(code), opened_at, solved_at, due_at, timed, tries, hints
            {THEIRS} AND puzzle_id BETWEEN ? AND ? AND solved_at IS NOT NULL""",
        user_id,
        *_ids(kind, span),
    )
    found = []
    for puzzle_id, variety, digits, opened_at, solved_at, due_at, timed, tries, hints in rows:
        if is_on_time(max(solved_at, since), due_at):
            day, took = kind.day_of(puzzle_id), solved_at - opened_at
            too_fast = bool(timed) and is_too_fast(took, digits)
            duration = took if timed and not too_fast else None
            effort = len(orjson.loads(tries)), len(orjson.loads(hints))
            found.append(
                score_solve(day, TIERS[variety], solved_at, duration, *effort, too_fast=too_fast)
            )
    return found


async def best_before(tx: Transaction, user_id: int, solved: Attempt) -> Duration | None:
    """Their best earlier time, on time and unaided, at a dated lock of its kind and variety."""
    rows = await tx.rows(
        f"""SELECT solved_at - opened_at, solved_at, due_at {THEIRS}
            AND puzzle_id BETWEEN ? AND ? AND tier = ? AND solved_at < ? AND {FAIRLY_TIMED}""",
        user_id,
        *_ids(DatedLock(solved.mode)),
        solved.puzzle.variety,
        solved.solved_at,
    )
    times: list[Duration] = [took for took, at, due_at in rows if is_on_time(at, due_at)]
    return min(times, default=None)


async def solves_before(tx: Transaction, user_id: int, solved: Attempt, most: int) -> int:
    """How many dated locks, each opened on its day, they had solved before. It stops at `most`."""
    earlier = await tx.column(
        """SELECT puzzle_id FROM attempts WHERE user_id = ? AND puzzle_id BETWEEN ? AND ?
           AND due_at IS NOT NULL AND (solved_at, puzzle_id) < (?, ?) LIMIT ?""",
        user_id,
        _ids(DatedLock.DAILY)[0],
        _ids(DatedLock.HARD)[1],
        solved.solved_at,
        solved.puzzle_id,
        most,
    )
    return len(earlier)


async def last_solved(tx: Transaction, user_id: int, span: Span, kind: DatedLock) -> Attempt | None:
    """Of the locks of these dates, the one solved most recently."""
    puzzle_id = await tx.value(
        """SELECT puzzle_id FROM attempts
           WHERE user_id = ? AND puzzle_id BETWEEN ? AND ? AND solved_at IS NOT NULL
           ORDER BY solved_at DESC, puzzle_id DESC LIMIT 1""",
        user_id,
        *_ids(kind, span),
    )
    return await attempts.find(tx, user_id, puzzle_id) if puzzle_id else None
