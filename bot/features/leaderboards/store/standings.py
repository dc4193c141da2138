"""Writes what leaderboards are made of: results, round wins, and the standings that sum them."""

from collections import Counter
from collections.abc import Iterable

from bot.core.days import Day
from bot.core.spans import Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.leaderboards.rules.leaderboards import Leaderboard, Result, Standing

_OR_REPLACE = """
    ON CONFLICT (user_id, guild_id, board, span) DO UPDATE SET score = excluded.score,
        reached_at = excluded.reached_at, detail = excluded.detail, expires_at = excluded.expires_at
"""


def span_key(span: Span) -> str:
    return f"{span.first}-{span.last}"


async def put(
    tx: Transaction, user_id: int, guild_ids: Iterable[int], lines: list[Standing]
) -> None:
    await tx.run_many(
        f"""INSERT INTO standings (user_id, guild_id, board, span, score, reached_at, detail,
            expires_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?) {_OR_REPLACE}""",
        [
            (
                user_id,
                guild,
                s.board,
                span_key(s.span),
                s.score,
                s.reached_at,
                s.detail,
                s.expires_at,
            )
            for guild in guild_ids
            for s in lines
        ],
    )


async def sum_up(
    tx: Transaction, board: Leaderboard, user_id: int, guild_ids: Iterable[int], spans: list[Span]
) -> None:
    """Sum afresh, never add on, so that a total cannot drift from its parts."""
    table, score = ("wins", "COUNT(*)") if board.counts_wins else ("results", "SUM(points)")
    sums = " UNION ALL ".join(
        f"""SELECT {number}, {score}, MAX(reached_at), COUNT(*) FROM {table}
            WHERE user_id = ? AND guild_id = ? AND leaderboard = ? AND day BETWEEN ? AND ?"""
        for number in range(len(spans))
    )
    # Read and then written, since SQLite's writer sends an INSERT that selects to its thread.
    for guild in guild_ids if spans else ():
        rows = await tx.rows(
            sums, *(arg for span in spans for arg in (user_id, guild, board, *span))
        )
        lines = [Standing(board, spans[r[0]], r[1], r[2], r[3]) for r in rows if r[3]]
        await put(tx, user_id, [guild], lines)


async def drop(
    tx: Transaction, board: Leaderboard, user_id: int, guild_id: int, spans: list[Span]
) -> None:
    await tx.run_many(
        "DELETE FROM standings WHERE user_id = ? AND guild_id = ? AND board = ? AND span = ?",
        [(user_id, guild_id, board, span_key(span)) for span in spans],
    )


async def delay_expiry(tx: Transaction, user_id: int, due: Instant, until: Instant) -> None:
    await tx.run(
        "UPDATE standings SET expires_at = ? WHERE user_id = ? AND expires_at = ?",
        *(until, user_id, due),
    )


async def servers_listing(tx: Transaction, user_id: int, board: Leaderboard) -> list[int]:
    sql = "SELECT guild_id FROM standings WHERE user_id = ? AND board = ?"
    return await tx.column(sql, user_id, board)


async def add_result(
    tx: Transaction,
    user_id: int,
    guild_ids: Iterable[int],
    r: Result,
    board: Leaderboard = Leaderboard.DAILY,
) -> None:
    values = (r.day, r.score, r.reached_at, r.points, r.duration, r.tries, r.hints)
    await tx.run_many(
        """INSERT INTO results (user_id, guild_id, leaderboard, day, score, reached_at, points,
            duration, tries, hints) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(user_id, guild_id, board, *values) for guild_id in guild_ids],
    )


async def remove_result(
    tx: Transaction, user_id: int, guild_id: int, day: Day, board: Leaderboard = Leaderboard.DAILY
) -> bool:
    sql = """DELETE FROM results WHERE user_id = ? AND guild_id = ? AND leaderboard = ? AND day = ?
             RETURNING 1"""
    return bool(await tx.rows(sql, user_id, guild_id, board, day))


async def add_win(
    tx: Transaction,
    board: Leaderboard,
    user_id: int,
    guild_id: int,
    game_id: int,
    day: Day,
    now: Instant,
) -> None:
    sql = """INSERT INTO wins (user_id, guild_id, leaderboard, game_id, day, reached_at)
             VALUES (?, ?, ?, ?, ?, ?)"""
    await tx.run(sql, user_id, guild_id, board, game_id, day, now)


async def count_wins(
    tx: Transaction, board: Leaderboard, user_id: int, guild_id: int | None
) -> int:
    sql = "SELECT COUNT(*) FROM wins WHERE user_id = ? AND guild_id = ? AND leaderboard = ?"
    wins: int = await tx.value(sql, user_id, guild_id, board)
    return wins


async def wins_in_thread(tx: Transaction, thread_id: int) -> Counter[int]:
    sql = """SELECT user_id FROM wins JOIN matches ON match_id = game_id
             WHERE thread_id = ? AND leaderboard = 'rounds'"""
    return Counter(await tx.column(sql, thread_id))
