"""Players' attempts at locks."""

from collections.abc import Iterator
from functools import lru_cache

import orjson

from bot.core.days import Day, live_days
from bot.core.spans import ALL_TIME
from bot.core.time import Duration, Instant
from bot.db.database import Row, Transaction
from bot.features.daily.rules.archive import Progress
from bot.features.locks.rules.attempt import READING_A_DIGIT, Attempt, Hint, Try
from bot.features.locks.rules.hints import step_from_json, step_to_json
from bot.features.locks.rules.kinds import DATED, LockKind
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.store import puzzles
from bot.features.stats.rules import Solve

_THEIRS = "FROM attempts JOIN puzzles USING (puzzle_id) WHERE user_id = ?"
_WHOLE = f"""SELECT puzzle_id, opened_at, due_at, timed, replay, viewed_at, dial, crossed_off,
             tries, hints, gave_up, shared, marked, kind, tier, code, clues {_THEIRS}"""
_OPEN = "solved_at IS NULL AND gave_up = 0"
MOST_IN_HAND = 12
_LOOKED_THROUGH = 200  # of the locks viewed last: more than two whole rushes leave behind
_FURTHEST_BACK = f"""COALESCE((
    SELECT viewed_at FROM attempts WHERE user_id = ? AND viewed_at >= ?
    ORDER BY viewed_at DESC LIMIT 1 OFFSET {_LOOKED_THROUGH}
), ?)"""
_STILL_MATTERS = f"""CASE WHEN kind <> '{LockKind.RUSH}' THEN viewed_at >= ? OR code = ?
    ELSE viewed_at >= ? AND (code = ? OR EXISTS (
        SELECT 1 FROM run_locks l JOIN runs USING (rush_id, user_id, number)
        WHERE l.puzzle_id = attempts.puzzle_id
    )) END"""
_USED_LAST = f"""{_WHOLE} AND viewed_at >= {_FURTHEST_BACK} AND ({_OPEN} OR {_STILL_MATTERS})
                 ORDER BY viewed_at DESC LIMIT {MOST_IN_HAND}"""
_CAN_COUNT = f"{_WHOLE} AND puzzle_id BETWEEN ? AND ? AND due_at >= ? AND {_OPEN}"
_IN_HAND = " UNION ALL ".join([f"SELECT * FROM ({_USED_LAST}) used", *[_CAN_COUNT] * len(DATED)])
_FAIRLY_TIMED = (
    f"timed = 1 AND hints = '[]' AND solved_at - opened_at >= {READING_A_DIGIT} * LENGTH(code)"
)


def _of(kind: LockKind, first: Day = ALL_TIME.first, last: Day = ALL_TIME.last) -> tuple[int, int]:
    """The ids of these dates."""
    return kind.id_of(first), kind.id_of(min(last, ALL_TIME.last))


@lru_cache(64)  # most have taken none, and the rest have the same few
def _hints(stored: str) -> tuple[Hint, ...]:
    return tuple(Hint(step_from_json(step), told) for step, told in orjson.loads(stored))


def _attempt(row: Row) -> Attempt:
    """By place, since finding a column by its name is a search."""
    puzzle_id, opened_at, due_at, timed, replay, viewed_at, dial, crossed_off = row[:8]
    tries, hints, gave_up, shared, marked, kind, tier, code, clues = row[8:]
    return Attempt(
        puzzle_id,
        puzzles.restored(tier, code, clues),
        opened_at,
        due_at,
        bool(timed),
        bool(replay),
        viewed_at,
        dial,
        frozenset(crossed_off),
        tuple(map(Try._make, orjson.loads(tries))),
        _hints(hints),
        bool(gave_up),
        bool(shared),
        frozenset(marked),
        LockKind(kind),
    )


async def find(tx: Transaction, user_id: int, puzzle_id: int) -> Attempt | None:
    row = await tx.row(f"{_WHOLE} AND puzzle_id = ?", user_id, puzzle_id)
    return _attempt(row) if row else None


async def everything(tx: Transaction, user_id: int) -> list[Attempt]:
    return list(await each(tx, user_id))


async def each(tx: Transaction, user_id: int) -> Iterator[Attempt]:
    """Decoded only as they are taken, which can then be off the event loop."""
    return map(_attempt, await tx.rows(f"{_WHOLE} ORDER BY opened_at", user_id))


async def in_hand(
    tx: Transaction,
    user_id: int,
    now: Instant,
    *,
    since: Instant,
    lately: Instant,
    typed: str,
) -> list[Attempt]:
    """The last few viewed `since`, and any that could still be solved on time.

    A finished lock matters only if it was viewed `lately` or its code has been `typed` again.
    A rush leaves dozens behind, so those must be recent, and typed again or the last of a run.
    """
    first_live = live_days(now).start
    rows = await tx.rows(
        _IN_HAND,
        *(user_id, user_id, since, since, lately, typed, lately, typed),
        *(arg for kind in DATED for arg in (user_id, *_of(kind, first_live), now)),
    )
    return [*map(_attempt, {row[0]: row for row in rows}.values())]


async def unfinished(
    tx: Transaction, user_id: int, before: Day, now: Instant, kind: LockKind = LockKind.DAILY
) -> Attempt | None:
    """The earliest that they have opened and could still solve on time."""
    row = await tx.row(
        f"""{_WHOLE} AND puzzle_id BETWEEN ? AND ? AND solved_at IS NULL AND due_at >= ?
            ORDER BY puzzle_id LIMIT 1""",
        *(user_id, *_of(kind, live_days(now).start, before - 1), now),
    )
    return _attempt(row) if row else None


async def save(tx: Transaction, user_id: int, a: Attempt) -> None:
    tries = orjson.dumps(a.tries, default=tuple).decode()
    hints = orjson.dumps([(step_to_json(hint.step), hint.explained) for hint in a.hints]).decode()
    await tx.run(
        """INSERT INTO attempts (user_id, puzzle_id, opened_at, due_at, timed, replay, viewed_at,
           dial, crossed_off, tries, hints, gave_up, shared, solved_at, marked)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (user_id, puzzle_id) DO UPDATE SET viewed_at = excluded.viewed_at,
           dial = excluded.dial, crossed_off = excluded.crossed_off, tries = excluded.tries,
           hints = excluded.hints, gave_up = excluded.gave_up, shared = excluded.shared,
           solved_at = excluded.solved_at, marked = excluded.marked, timed = excluded.timed""",
        *(user_id, a.puzzle_id, a.opened_at, a.due_at, a.timed, a.replay, a.viewed_at, a.dial),
        *("".join(sorted(a.crossed_off)), tries, hints),
        *(a.gave_up, a.shared, a.solved_at, "".join(sorted(a.marked))),
    )


async def on_time(
    tx: Transaction, user_id: int, now: Instant
) -> tuple[dict[Day, Instant], dict[Day, Instant]]:
    """The days solved on time, with when; and the open boards that still could be, with by when."""
    rows = await tx.rows(
        """SELECT puzzle_id, solved_at, due_at FROM attempts
            WHERE user_id = ? AND puzzle_id BETWEEN ? AND ? AND COALESCE(solved_at, ?) <= due_at""",
        *(user_id, *_of(LockKind.DAILY), now),
    )
    solved = {row[0]: row[1] for row in rows if row[1] is not None}
    return solved, {row[0]: row[2] for row in rows if row[1] is None}


async def progress(
    tx: Transaction, user_id: int, kind: LockKind = LockKind.DAILY
) -> dict[Day, Progress]:
    rows = await tx.rows(
        """SELECT puzzle_id, solved_at, gave_up FROM attempts
           WHERE user_id = ? AND puzzle_id BETWEEN ? AND ?""",
        *(user_id, *_of(kind)),
    )
    return {kind.day_of(row["puzzle_id"]): _progress(row) for row in rows}


def _progress(row: Row) -> Progress:
    if row["solved_at"] is not None:
        return Progress.SOLVED
    return Progress.GAVE_UP if row["gave_up"] else Progress.OPENED


async def solves(tx: Transaction, user_id: int, kind: LockKind = LockKind.DAILY) -> list[Solve]:
    """Oldest first. Only those on time and unaided have a duration."""
    rows = await tx.rows(
        f"""SELECT puzzle_id, tier, solved_at <= due_at,
                CASE WHEN solved_at <= due_at AND {_FAIRLY_TIMED} THEN solved_at - opened_at END
            {_THEIRS} AND puzzle_id BETWEEN ? AND ? AND solved_at IS NOT NULL ORDER BY puzzle_id""",
        *(user_id, *_of(kind)),
    )
    return [Solve(kind.day_of(r[0]), Tier(r[1]), r[3], on_time=bool(r[2])) for r in rows]


async def best_before(tx: Transaction, user_id: int, solved: Attempt) -> Duration | None:
    """Their best earlier time, on time and unaided, at a dated lock of its kind and tier."""
    best: Duration | None = await tx.value(
        f"""SELECT MIN(solved_at - opened_at) {_THEIRS} AND puzzle_id BETWEEN ? AND ? AND tier = ?
            AND solved_at < ? AND solved_at <= due_at AND {_FAIRLY_TIMED}""",
        *(user_id, *_of(solved.kind), solved.puzzle.tier, solved.solved_at),
    )
    return best


async def practice_bests(tx: Transaction, user_id: int) -> dict[Tier, Duration]:
    rows = await tx.rows(
        f"""SELECT tier, MIN(solved_at - opened_at) {_THEIRS} AND kind = '{LockKind.PRACTICE}'
            AND {_FAIRLY_TIMED} GROUP BY tier""",
        user_id,
    )
    return {Tier(row[0]): row[1] for row in rows}


async def erase_practice(tx: Transaction, user_id: int) -> None:
    """A practice or rush puzzle is one player's alone, so it goes with their attempt."""
    sql = f"SELECT puzzle_id {_THEIRS} AND kind IN (?, ?)"
    ids = [
        (puzzle_id,)
        for puzzle_id in await tx.column(sql, user_id, LockKind.PRACTICE, LockKind.RUSH)
    ]
    await tx.run_many("DELETE FROM attempts WHERE puzzle_id = ?", ids)
    await tx.run_many("DELETE FROM puzzles WHERE puzzle_id = ?", ids)


async def extend(
    tx: Transaction, user_id: int, puzzle_id: int, midnight: Instant, due: Instant
) -> None:
    """Gives an unfinished board that was opened before this `midnight` at least until `due`."""
    await tx.run(
        """UPDATE attempts SET due_at = ? WHERE user_id = ? AND puzzle_id = ? AND opened_at < ?
           AND solved_at IS NULL AND replay = 0 AND COALESCE(due_at, 0) < ?""",
        *(due, user_id, puzzle_id, midnight, due),
    )


async def last_solved(
    tx: Transaction, user_id: int, first: Day, last: Day, kind: LockKind = LockKind.DAILY
) -> Attempt | None:
    """Of the locks of these dates, the one solved most recently."""
    row = await tx.row(
        f"""{_WHOLE} AND puzzle_id BETWEEN ? AND ? AND solved_at IS NOT NULL
            ORDER BY solved_at DESC, puzzle_id DESC LIMIT 1""",
        *(user_id, *_of(kind, first, last)),
    )
    return _attempt(row) if row else None
