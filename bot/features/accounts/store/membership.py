"""Who is still in a server, as far as Discord has been asked."""

from collections.abc import Iterable
from itertools import product

from bot.core.time import Instant
from bot.db.database import Transaction

_ONE = "user_id = ? AND guild_id = ?"


async def all_servers(tx: Transaction, user_id: int) -> list[int]:
    return await tx.column("SELECT guild_id FROM members WHERE user_id = ?", user_id)


async def worth_asking(tx: Transaction, user_id: int, asked_before: Instant) -> dict[int, bool]:
    """The servers in which to look a player up, each with whether they are thought to be in it.

    One that they were lately found to have left is not worth asking again.
    """
    sql = """SELECT guild_id, left_at FROM members JOIN servers USING (guild_id)
             WHERE user_id = ? AND removed_at IS NULL AND (left_at IS NULL OR asked_at < ?)"""
    return {row[0]: row[1] is None for row in await tx.rows(sql, user_id, asked_before)}


async def unseen_since(
    tx: Transaction, guild_id: int, user_ids: list[int], since: Instant
) -> list[int]:
    """Those of these members who have neither played nor been looked up since this time."""
    return await tx.column(
        f"""SELECT user_id FROM members WHERE guild_id = ? AND played_at < ? AND asked_at < ?
            AND user_id IN ({", ".join("?" * len(user_ids)) or "NULL"})""",
        guild_id,
        since,
        since,
        *user_ids,
    )


async def queue_check(
    tx: Transaction, guild_ids: Iterable[int], user_ids: Iterable[int], now: Instant
) -> None:
    """Queues members for a job to ask Discord whether they are still in the server."""
    sql = f"UPDATE members SET doubted_at = ? WHERE {_ONE}"
    await tx.run_many(sql, [(now, *member) for member in product(user_ids, guild_ids)])


async def longest_queued(tx: Transaction, guild_id: int) -> int | None:
    user_id: int | None = await tx.value(
        """SELECT user_id FROM members WHERE guild_id = ? AND doubted_at IS NOT NULL
           ORDER BY doubted_at LIMIT 1""",
        guild_id,
    )
    return user_id


async def note_asked(tx: Transaction, guild_id: int, user_id: int, at: Instant) -> None:
    """Notes that Discord was asked about a member. A check requested since then stays due."""
    await tx.run(
        f"""UPDATE members SET asked_at = ?,
            doubted_at = CASE WHEN doubted_at > ? THEN doubted_at END WHERE {_ONE}""",
        at,
        at,
        user_id,
        guild_id,
    )
