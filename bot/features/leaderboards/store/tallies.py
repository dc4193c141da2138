"""How many listed players have each score at a date's lock, so that a solve ranks itself at once.

Whatever changes which results are listed must do so inside `following`.
"""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.core.days import Day
from bot.db.database import Transaction
from bot.features.leaderboards.rules.leaderboards import Leaderboard, Result

RESULTS = {Leaderboard.DAILY: "results", Leaderboard.HARD: "hard_results"}
_LISTED = "hidden = 0 AND barred = 0 AND left_at IS NULL"
_ONE = "guild_id = ? AND board = ? AND day = ? AND score = ?"


class _Mark(NamedTuple):
    guild_id: int
    board: Leaderboard
    day: Day
    score: int


async def count(
    tx: Transaction, user_id: int, guild_ids: list[int], board: Leaderboard, result: Result
) -> None:
    """One that has just been added, in those of these servers that list its player."""
    listing = await tx.column(
        f"SELECT guild_id FROM members WHERE user_id = ? AND {_LISTED}", user_id
    )
    await _add(tx, (_Mark(g, board, result.day, result.score) for g in listing if g in guild_ids))


@asynccontextmanager
async def following(tx: Transaction, user_id: int) -> AsyncIterator[None]:
    before = await _marks(tx, user_id)
    yield
    after = await _marks(tx, user_id)
    await _add(tx, after - before)
    if gone := before - after:
        await tx.run_many(f"DELETE FROM tallies WHERE {_ONE} AND solvers = 1", gone)
        await tx.run_many(f"UPDATE tallies SET solvers = solvers - 1 WHERE {_ONE}", gone)


async def rank(
    tx: Transaction, user_id: int, guild_id: int, board: Leaderboard, result: Result
) -> tuple[int, int] | None:
    """Their place and the number of places, if they are listed.

    For a solve just made: it walks the equal scores that came later, unless they share its place.
    """
    results = f"""{RESULTS[board]} JOIN members USING (user_id, guild_id)
                  WHERE guild_id = ? AND day = ? AND {_LISTED}"""
    [(better, as_good, solvers, later, is_listed)] = await tx.rows(
        f"""SELECT COALESCE(SUM(solvers) FILTER (WHERE score > ?), 0),
                SUM(solvers) FILTER (WHERE score >= ?), SUM(solvers),
                (SELECT COUNT(*) FROM {results} AND score = ? AND (reached_at, user_id) > (?, ?)),
                (SELECT COUNT(*) FROM {results} AND user_id = ?)
            FROM tallies WHERE guild_id = ? AND day = ? AND board = ?""",
        *(result.score, result.score),
        *(guild_id, result.day, result.score, result.reached_at, user_id),
        *(guild_id, result.day, user_id),
        *(guild_id, result.day, board),
    )
    if not is_listed:
        return None
    return 1 + better if result.had_open_clues else as_good - later, solvers


async def solvers_with(tx: Transaction, guild_id: int, day: Day, score: int) -> int:
    """At the daily."""
    sql = f"SELECT solvers FROM tallies WHERE {_ONE}"
    number: int = await tx.value(sql, guild_id, Leaderboard.DAILY, day, score)
    return number


async def _marks(tx: Transaction, user_id: int) -> set[_Mark]:
    return {
        _Mark(guild_id, board, day, score)
        for board, table in RESULTS.items()
        for guild_id, day, score in await tx.rows(
            f"""SELECT guild_id, day, score FROM members JOIN {table} USING (user_id, guild_id)
                WHERE user_id = ? AND {_LISTED}""",
            user_id,
        )
    }


async def _add(tx: Transaction, marks: Iterable[_Mark]) -> None:
    await tx.run_many(
        """INSERT INTO tallies (guild_id, board, day, score, solvers) VALUES (?, ?, ?, ?, 1)
           ON CONFLICT (guild_id, board, day, score) DO UPDATE SET solvers = tallies.solvers + 1""",
        marks,
    )
