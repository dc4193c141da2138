"""Players' attempts at the daily Code Breaker."""

from bot.core.days import Day, Span, is_on_time
from bot.core.time import Instant
from bot.db.database import Row, Transaction
from bot.features.daily.rules.archive import Progress
from bot.features.daily_pegs.rules.attempt import PegsAttempt, score_crack
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.pegs.rules.drafts import as_stored, stored_code, stored_draft

_THEIRS = "SELECT * FROM peg_attempts WHERE user_id = ?"
_UNGRADED = "FROM peg_attempts WHERE finished_at IS NOT NULL AND cost IS NULL"
_CRACKED = """finished_at IS NOT NULL
              AND SUBSTR(guesses, LENGTH(guesses) - LENGTH(secret) + 1) = secret"""
MOST_IN_HAND = 12


def _attempt(row: Row) -> PegsAttempt:
    return PegsAttempt(
        row["day"],
        stored_code(row["secret"]),
        tuple(map(stored_code, row["guesses"].split())),
        opened_at=row["opened_at"],
        viewed_at=row["viewed_at"],
        draft=stored_draft(row["draft"]),
        due_at=row["due_at"],
        replay=bool(row["replay"]),
        finished_at=row["finished_at"],
        cost=row["cost"],
        shared=bool(row["shared"]),
    )


async def find(tx: Transaction, user_id: int, day: Day) -> PegsAttempt | None:
    row = await tx.row(f"{_THEIRS} AND day = ?", user_id, day)
    return _attempt(row) if row else None


async def within(tx: Transaction, user_id: int, span: Span) -> list[PegsAttempt]:
    rows = await tx.rows(f"{_THEIRS} AND day BETWEEN ? AND ? ORDER BY day", user_id, *span)
    return [*map(_attempt, rows)]


async def results(tx: Transaction, user_id: int, span: Span, since: Instant) -> list[Result]:
    """Their `PegsAttempt.result` for each date still on time at `since`, without decoding it."""
    rows = await tx.rows(
        f"""SELECT day, finished_at, due_at, guesses, cost FROM peg_attempts
            WHERE user_id = ? AND day BETWEEN ? AND ? AND {_CRACKED}""",
        user_id,
        *span,
    )
    return [
        score_crack(day, cracked_at, len(guesses.split()), cost)
        for day, cracked_at, due_at, guesses, cost in rows
        if is_on_time(max(cracked_at, since), due_at)
    ]


async def last_solved(tx: Transaction, user_id: int, span: Span) -> PegsAttempt | None:
    sql = f"{_THEIRS} AND day BETWEEN ? AND ? AND {_CRACKED} ORDER BY finished_at DESC, day LIMIT 1"
    row = await tx.row(sql, user_id, *span)
    return _attempt(row) if row else None


async def progress(tx: Transaction, user_id: int) -> dict[Day, Progress]:
    sql = f"SELECT day, finished_at, {_CRACKED} FROM peg_attempts WHERE user_id = ?"
    return {
        day: Progress.SOLVED if cracked else Progress.FAILED if finished_at else Progress.OPENED
        for day, finished_at, cracked in await tx.rows(sql, user_id)
    }


async def guesses_taken(tx: Transaction, user_id: int) -> list[int | None]:
    """For each attempt that ended on time, how many guesses cracked it, or None if none did."""
    sql = f"SELECT finished_at, due_at, guesses, {_CRACKED} FROM peg_attempts WHERE user_id = ?"
    return [
        len(guesses.split()) if cracked else None
        for finished_at, due_at, guesses, cracked in await tx.rows(sql, user_id)
        if finished_at and is_on_time(finished_at, due_at)
    ]


async def viewed_since(tx: Transaction, user_id: int, since: Instant) -> list[PegsAttempt]:
    """The last few that a player has viewed, newest first."""
    sql = f"{_THEIRS} AND viewed_at >= ? ORDER BY viewed_at DESC LIMIT {MOST_IN_HAND}"
    return [*map(_attempt, await tx.rows(sql, user_id, since))]


async def ungraded(tx: Transaction, most: int) -> list[tuple[int, PegsAttempt]]:
    """The finished attempts that have waited longest for a grade, each with its player."""
    rows = await tx.rows(f"SELECT * {_UNGRADED} ORDER BY finished_at LIMIT ?", most)
    return [(row["user_id"], _attempt(row)) for row in rows]


async def save(tx: Transaction, user_id: int, attempt: PegsAttempt) -> None:
    await tx.run(
        """INSERT INTO peg_attempts (user_id, day, secret, guesses, draft, opened_at, viewed_at,
           due_at, replay, finished_at, cost, shared) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (user_id, day) DO UPDATE SET guesses = excluded.guesses,
           draft = excluded.draft, viewed_at = excluded.viewed_at, due_at = excluded.due_at,
           finished_at = excluded.finished_at, cost = excluded.cost, shared = excluded.shared""",
        user_id,
        attempt.day,
        as_stored(attempt.secret),
        " ".join(map(as_stored, attempt.guesses)),
        as_stored(attempt.draft),
        attempt.opened_at,
        attempt.viewed_at,
        attempt.due_at,
        attempt.replay,
        attempt.finished_at,
        attempt.cost,
        attempt.shared,
    )
