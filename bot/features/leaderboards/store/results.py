"""On-time solves of each date's puzzles, once for each server that they count in."""

from collections.abc import Collection

from msgspec.structs import astuple

from bot.core.days import Day
from bot.db.database import Row, Transaction
from bot.features.leaderboards.rules.leaderboards import Result, spans_holding
from bot.features.leaderboards.store import standings

_COLUMNS = Result.__struct_fields__
_ONE = "user_id = ? AND guild_id = ? AND leaderboard = ? AND day = ?"
_ADD = f"""INSERT INTO results (user_id, guild_id, leaderboard, {", ".join(_COLUMNS)})
           VALUES (?, ?, ?, {", ".join("?" * len(_COLUMNS))})"""


def from_row(row: Row) -> Result:
    return Result(*(row[column] for column in _COLUMNS))


async def find(
    tx: Transaction, leaderboard: str, guild_id: int, user_id: int, day: Day
) -> Result | None:
    """A player's result, whether or not they are listed."""
    row = await tx.row(f"SELECT * FROM results WHERE {_ONE}", user_id, guild_id, leaderboard, day)
    return from_row(row) if row else None


async def add(
    tx: Transaction, leaderboard: str, guild_ids: Collection[int], user_id: int, result: Result
) -> None:
    """Stores a result in each of these servers, and updates the totals that it is part of."""
    values = astuple(result)
    await tx.run_many(_ADD, [(user_id, guild_id, leaderboard, *values) for guild_id in guild_ids])
    await _sum_up(tx, leaderboard, guild_ids, user_id, result.day)


async def rescore(tx: Transaction, leaderboard: str, user_id: int, result: Result) -> None:
    """Changes the score that ranks a result on its day, in every server that has it."""
    sql = "UPDATE results SET score = ? WHERE user_id = ? AND leaderboard = ? AND day = ?"
    await tx.run(sql, result.score, user_id, leaderboard, result.day)


async def days_of(tx: Transaction, leaderboard: str, guild_id: int, user_id: int) -> list[Day]:
    sql = "SELECT day FROM results WHERE user_id = ? AND guild_id = ? AND leaderboard = ?"
    return await tx.column(sql, user_id, guild_id, leaderboard)


async def remove(tx: Transaction, leaderboard: str, guild_id: int, user_id: int, day: Day) -> None:
    """Deletes a result and updates the totals."""
    await tx.run(f"DELETE FROM results WHERE {_ONE}", user_id, guild_id, leaderboard, day)
    await standings.drop(tx, leaderboard, guild_id, user_id, spans_holding(day))
    await _sum_up(tx, leaderboard, [guild_id], user_id, day)


async def _sum_up(
    tx: Transaction, leaderboard: str, guild_ids: Collection[int], user_id: int, day: Day
) -> None:
    spans = spans_holding(day)
    await standings.sum_up(tx, "results", "SUM(points)", leaderboard, guild_ids, user_id, spans)
