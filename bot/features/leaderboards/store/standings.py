"""Each player's total on a leaderboard, for each span. The column `board` names the leaderboard."""

from collections.abc import Iterable

from bot.core.days import Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.leaderboards.rules.leaderboards import Standing

_OR_REPLACE = """
    ON CONFLICT (user_id, guild_id, board, span) DO UPDATE SET score = excluded.score,
        reached_at = excluded.reached_at, detail = excluded.detail, expires_at = excluded.expires_at
"""


def span_key(span: Span) -> str:
    return f"{span.first}-{span.last}"


async def put(
    tx: Transaction, user_id: int, guild_ids: Iterable[int], standings: list[Standing]
) -> None:
    sql = f"""INSERT INTO standings (user_id, guild_id, board, span, score, reached_at, detail,
              expires_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?) {_OR_REPLACE}"""
    rows = [
        (s.leaderboard, span_key(s.span), s.score, s.reached_at, s.detail, s.expires_at)
        for s in standings
    ]
    await tx.run_many(sql, [(user_id, guild_id, *row) for guild_id in guild_ids for row in rows])


async def sum_up(
    tx: Transaction,
    table: str,
    score: str,
    leaderboard: str,
    guild_ids: Iterable[int],
    user_id: int,
    spans: list[Span],
) -> None:
    """Sets each span's total to an aggregate, `score`, of the player's rows in `table`.

    Totals are summed afresh, never added to, so that they cannot drift from their parts.
    """
    # Without `+ 0`, PostgreSQL may walk the whole server's results for those days.
    await tx.run_many(
        f"""INSERT INTO standings (user_id, guild_id, board, span, score, reached_at, detail)
            SELECT user_id, guild_id, leaderboard, ?, {score}, MAX(reached_at), COUNT(*)
            FROM {table} WHERE user_id = ? AND guild_id = ? AND leaderboard = ?
            AND day + 0 BETWEEN ? AND ? GROUP BY user_id, guild_id, leaderboard {_OR_REPLACE}""",
        [(span_key(s), user_id, each, leaderboard, *s) for each in guild_ids for s in spans],
    )


async def drop(
    tx: Transaction, leaderboard: str, guild_id: int, user_id: int, spans: list[Span]
) -> None:
    await tx.run_many(
        "DELETE FROM standings WHERE user_id = ? AND guild_id = ? AND board = ? AND span = ?",
        [(user_id, guild_id, leaderboard, span_key(span)) for span in spans],
    )


async def delay_expiry(tx: Transaction, user_id: int, due: Instant, until: Instant) -> None:
    """Lets the standings that expire at `due` last until a later time."""
    sql = "UPDATE standings SET expires_at = ? WHERE user_id = ? AND expires_at = ?"
    await tx.run(sql, until, user_id, due)


async def servers_listing(tx: Transaction, user_id: int, leaderboard: str) -> list[int]:
    sql = "SELECT guild_id FROM standings WHERE user_id = ? AND board = ?"
    return await tx.column(sql, user_id, leaderboard)
