"""Players' attempts at locks."""

from collections.abc import Iterator, Mapping, Sequence

import orjson

from bot.core.days import is_on_time
from bot.core.time import HOUR, Duration, Instant
from bot.db.database import Row, Transaction
from bot.features.locks.rules.attempt import (
    Attempt,
    Hint,
    Try,
)
from bot.features.locks.rules.hints import step_from_json, step_to_json
from bot.features.locks.rules.notes import NOT_AT, Fact
from bot.features.locks.rules.puzzle import VARIETIES, Variety
from bot.features.locks.rules.scoring import LEAST_TIME_PER_DIGIT
from bot.features.locks.store import puzzles

THEIRS = "FROM attempts JOIN puzzles USING (puzzle_id) WHERE user_id = ?"
LONGEST_SITTING = HOUR  # a board that was open for longer was left, so its time says nothing
# A solve whose time is on a player's record: timed, unaided, not too fast, and in one sitting.
FAIRLY_TIMED = f"""timed = 1 AND hints = '[]'
    AND solved_at - opened_at BETWEEN {LEAST_TIME_PER_DIGIT} * LENGTH(code) AND {LONGEST_SITTING}"""
# When a finished lock can still be what a typed code is for, unless its mode says otherwise.
LATELY_OR_TYPED_AGAIN = "viewed_at >= ? OR code = ?"
MOST_IN_HAND = 12
_LOOKED_THROUGH = 200  # of the locks viewed last: more than two whole rushes leave behind
_FURTHEST_BACK = f"""COALESCE((
    SELECT viewed_at FROM attempts WHERE user_id = ? AND viewed_at >= ?
    ORDER BY viewed_at DESC LIMIT 1 OFFSET {_LOOKED_THROUGH}
), ?)"""
_SELECT = f"""SELECT puzzle_id, opened_at, due_at, timed, replay, viewed_at, dial, crossed_off,
             tries, hints, gave_up, shared, marked, not_at, kind, tier, code, clues {THEIRS}"""
_OPEN = "solved_at IS NULL AND gave_up = 0"


def _attempt(row: Row) -> Attempt:
    return Attempt(
        row["puzzle_id"],
        puzzles.from_row(row),
        mode=row["kind"],
        opened_at=row["opened_at"],
        viewed_at=row["viewed_at"],
        dial=row["dial"],
        due_at=row["due_at"],
        timed=bool(row["timed"]),
        replay=bool(row["replay"]),
        crossed_off=frozenset(row["crossed_off"]),
        tries=tuple(map(Try._make, orjson.loads(row["tries"]))),
        hints=tuple(
            Hint(step_from_json(step), *rest) for step, *rest in orjson.loads(row["hints"])
        ),
        gave_up=bool(row["gave_up"]),
        shared=bool(row["shared"]),
        marked=frozenset(row["marked"]),
        not_at=frozenset(Fact(NOT_AT, digit, int(place)) for place, digit in row["not_at"].split()),
    )


async def find(tx: Transaction, user_id: int, puzzle_id: int) -> Attempt | None:
    row = await tx.row(f"{_SELECT} AND puzzle_id = ?", user_id, puzzle_id)
    return _attempt(row) if row else None


async def each(tx: Transaction, user_id: int) -> Iterator[Attempt]:
    """All of a player's attempts. They are decoded lazily, since there may be thousands."""
    return map(_attempt, await tx.rows(f"{_SELECT} ORDER BY opened_at", user_id))


async def viewed_last(
    tx: Transaction,
    user_id: int,
    keep_finished: Mapping[str, str],
    *,
    since: Instant,
    lately: Instant,
    typed: str,
    live: Sequence[int],
    now: Instant,
) -> list[Attempt]:
    """The last few attempts that a player has viewed since an instant, and those `still_on_time`.

    A finished one must meet its mode's SQL condition, whose parameters are `lately` and `typed`.
    """
    kept = " ".join(f"WHEN '{mode}' THEN {condition}" for mode, condition in keep_finished.items())
    sql = f"""SELECT 1 AS is_recent, * FROM (
                  {_SELECT} AND viewed_at >= {_FURTHEST_BACK} AND ({_OPEN} OR CASE kind {kept} END)
                  ORDER BY viewed_at DESC LIMIT {MOST_IN_HAND}
              ) recent UNION ALL SELECT 0, * FROM ({_open_among(live)}) live"""
    kept_args = [lately, typed] * len(keep_finished)
    rows = await tx.rows(sql, user_id, user_id, since, since, *kept_args, user_id)
    held = {r["puzzle_id"]: r for r in rows if r["is_recent"] or is_on_time(now, r["due_at"])}
    return [*map(_attempt, held.values())]


def _open_among(puzzle_ids: Sequence[int]) -> str:
    return f"{_SELECT} AND puzzle_id IN ({', '.join(map(str, puzzle_ids)) or 'NULL'}) AND {_OPEN}"


async def still_on_time(
    tx: Transaction, user_id: int, puzzle_ids: Sequence[int], now: Instant
) -> list[Attempt]:
    """Their open attempts at these locks that could still be solved on time, by id."""
    sql = f"{_open_among(puzzle_ids)} ORDER BY puzzle_id"
    return [_attempt(row) for row in await tx.rows(sql, user_id) if is_on_time(now, row["due_at"])]


async def save(tx: Transaction, user_id: int, attempt: Attempt) -> None:
    hints = [(step_to_json(step), *rest) for step, *rest in attempt.hints]
    await tx.run(
        """INSERT INTO attempts (user_id, puzzle_id, opened_at, due_at, timed, replay, viewed_at,
           dial, crossed_off, tries, hints, gave_up, shared, solved_at, marked, not_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (user_id, puzzle_id) DO UPDATE SET viewed_at = excluded.viewed_at,
           dial = excluded.dial, crossed_off = excluded.crossed_off, tries = excluded.tries,
           hints = excluded.hints, gave_up = excluded.gave_up, shared = excluded.shared,
           solved_at = excluded.solved_at, marked = excluded.marked, timed = excluded.timed,
           due_at = excluded.due_at, not_at = excluded.not_at""",
        user_id,
        attempt.puzzle_id,
        attempt.opened_at,
        attempt.due_at,
        attempt.timed,
        attempt.replay,
        attempt.viewed_at,
        attempt.dial,
        "".join(sorted(attempt.crossed_off)),
        orjson.dumps(attempt.tries, default=tuple).decode(),
        orjson.dumps(hints).decode(),
        attempt.gave_up,
        attempt.shared,
        attempt.solved_at,
        "".join(sorted(attempt.marked)),
        " ".join(f"{note.position}{note.digit}" for note in sorted(attempt.not_at)),
    )


async def practice_bests(tx: Transaction, user_id: int) -> dict[Variety, Duration]:
    """A player's best unaided time on practice locks of each tier and twist."""
    rows = await tx.rows("SELECT tier, duration FROM practice_bests WHERE user_id = ?", user_id)
    return {VARIETIES[row[0]]: row[1] for row in rows}


async def note_practice(tx: Transaction, user_id: int, puzzle_id: int) -> None:
    """Keeps the time of a finished practice lock, if it is fairly timed and their best."""
    sql = f"""INSERT INTO practice_bests (user_id, tier, duration)
              SELECT user_id, tier, solved_at - opened_at {THEIRS} AND puzzle_id = ?
              AND {FAIRLY_TIMED} ON CONFLICT (user_id, tier) DO UPDATE
              SET duration = excluded.duration WHERE excluded.duration < practice_bests.duration"""
    await tx.run(sql, user_id, puzzle_id)


async def is_first_of_its_variety(tx: Transaction, user_id: int, attempt: Attempt) -> bool:
    """Whether they had opened no other lock of this one's tier or twist before it."""
    sql = f"SELECT 1 {THEIRS} AND tier = ? AND puzzle_id <> ? AND opened_at <= ? LIMIT 1"
    variety = attempt.puzzle.variety
    return not await tx.value(sql, user_id, variety, attempt.puzzle_id, attempt.opened_at)
