"""Writes what leaderboards are made of: results, round wins, and the standings that sum them."""

from collections import Counter
from collections.abc import Iterable

from bot.core.days import Day
from bot.core.spans import Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.leaderboards.rules.leaderboards import Leaderboard, Result, Standing
from bot.features.leaderboards.store import tallies
from bot.features.leaderboards.store.tallies import RESULTS

_OR_REPLACE = """
    ON CONFLICT (user_id, guild_id, board, span) DO UPDATE SET score = excluded.score,
        reached_at = excluded.reached_at, detail = excluded.detail, expires_at = excluded.expires_at
"""
_SUMMED = {board: (table, "SUM(points)") for board, table in RESULTS.items()} | {
    Leaderboard.ROUNDS: ("round_wins", "COUNT(*)"),
    Leaderboard.RUSHES: ("rush_wins", "COUNT(*)"),
}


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
    table, score = _SUMMED[board]
    sums = " UNION ALL ".join(
        f"""SELECT {number}, {score}, MAX(reached_at), COUNT(*) FROM {table}
            WHERE user_id = ? AND guild_id = ? AND day BETWEEN ? AND ?"""
        for number in range(len(spans))
    )
    # Read and then written, since SQLite's writer sends an INSERT that selects to its thread.
    for guild in guild_ids if spans else ():
        rows = await tx.rows(sums, *(arg for span in spans for arg in (user_id, guild, *span)))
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
    guild_ids = list(guild_ids)
    values = (r.day, r.score, r.reached_at, r.points, r.duration, r.tries, r.hints)
    await tx.run_many(
        f"""INSERT INTO {RESULTS[board]} (user_id, guild_id, day, score, reached_at, points,
            duration, tries, hints) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(user_id, guild_id, *values) for guild_id in guild_ids],
    )
    await tallies.count(tx, user_id, guild_ids, board, r)


async def remove_result(
    tx: Transaction, user_id: int, guild_id: int, day: Day, board: Leaderboard = Leaderboard.DAILY
) -> bool:
    sql = f"DELETE FROM {RESULTS[board]} WHERE user_id = ? AND guild_id = ? AND day = ? RETURNING 1"
    async with tallies.following(tx, user_id):
        return bool(await tx.rows(sql, user_id, guild_id, day))


async def add_round_win(
    tx: Transaction, user_id: int, guild_id: int, match_id: int, day: Day, now: Instant
) -> None:
    sql = """INSERT INTO round_wins (user_id, guild_id, match_id, day, reached_at)
             VALUES (?, ?, ?, ?, ?)"""
    await tx.run(sql, user_id, guild_id, match_id, day, now)


async def add_rush_win(
    tx: Transaction, user_id: int, guild_id: int, rush_id: int, day: Day, now: Instant
) -> None:
    sql = (
        "INSERT INTO rush_wins (user_id, guild_id, rush_id, day, reached_at) VALUES (?, ?, ?, ?, ?)"
    )
    await tx.run(sql, user_id, guild_id, rush_id, day, now)


async def round_wins(tx: Transaction, user_id: int, guild_id: int | None) -> int:
    sql = "SELECT COUNT(*) FROM round_wins WHERE user_id = ? AND guild_id = ?"
    wins: int = await tx.value(sql, user_id, guild_id)
    return wins


async def rush_wins(tx: Transaction, user_id: int, guild_id: int | None) -> int:
    sql = "SELECT COUNT(*) FROM rush_wins WHERE user_id = ? AND guild_id = ?"
    wins: int = await tx.value(sql, user_id, guild_id)
    return wins


async def wins_in_thread(tx: Transaction, thread_id: int) -> Counter[int]:
    sql = "SELECT user_id FROM round_wins JOIN matches USING (match_id) WHERE thread_id = ?"
    return Counter(await tx.column(sql, thread_id))


async def clear(tx: Transaction, guild_id: int) -> None:
    summed = (table for table, _ in _SUMMED.values())
    for table in ("standings", "tallies", *summed, "duel_results", "ratings", "erased_duels"):
        await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
