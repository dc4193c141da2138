"""Wins in games that several people play at once."""

from bot.core.days import Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.store import servers
from bot.features.leaderboards.rules.leaderboards import spans_holding
from bot.features.leaderboards.store import standings


async def add(
    tx: Transaction, leaderboard: str, guild_id: int, user_id: int, game_id: int, now: Instant
) -> None:
    """Stores a win and updates the totals. It takes the server's date, as all play at once."""
    day = await servers.today_in(tx, guild_id, now)
    sql = """INSERT INTO wins (user_id, guild_id, leaderboard, game_id, day, reached_at)
             VALUES (?, ?, ?, ?, ?, ?)"""
    await tx.run(sql, user_id, guild_id, leaderboard, game_id, day, now)
    spans = [Span(day, day), *spans_holding(day)]
    await standings.sum_up(tx, "wins", "COUNT(*)", leaderboard, [guild_id], user_id, spans)


async def count(tx: Transaction, leaderboard: str, guild_id: int | None, user_id: int) -> int:
    sql = "SELECT COUNT(*) FROM wins WHERE user_id = ? AND guild_id = ? AND leaderboard = ?"
    wins: int = await tx.value(sql, user_id, guild_id, leaderboard)
    return wins
