"""The series and the wins of games in groups. A win is kept only as long as its game."""

from collections import Counter

from bot.core.time import Instant
from bot.db.database import Transaction

_WINS = "FROM group_wins JOIN matches USING (match_id) WHERE leaderboard = ?"


async def latest_in_series(tx: Transaction, first_card_id: int) -> int | None:
    match_id: int | None = await tx.value(
        """SELECT match_id FROM matches WHERE thread_id = ? AND group_language IS NOT NULL
           ORDER BY number DESC LIMIT 1""",
        first_card_id,
    )
    return match_id


async def add_win(
    tx: Transaction, leaderboard: str, user_id: int, match_id: int, now: Instant
) -> None:
    sql = "INSERT INTO group_wins (user_id, match_id, leaderboard, reached_at) VALUES (?, ?, ?, ?)"
    await tx.run(sql, user_id, match_id, leaderboard, now)


async def wins_of(
    tx: Transaction, leaderboard: str, channel_id: int, user_id: int
) -> list[Instant]:
    """When a player won each of their games in a group."""
    sql = f"SELECT reached_at {_WINS} AND user_id = ? AND channel_id = ?"
    return await tx.column(sql, leaderboard, user_id, channel_id)


async def wins_in_series(tx: Transaction, leaderboard: str, first_card_id: int) -> Counter[int]:
    sql = f"SELECT user_id {_WINS} AND thread_id = ?"
    return Counter(await tx.column(sql, leaderboard, first_card_id))
