"""The daily posts that have gone out."""

from collections.abc import Iterable
from dataclasses import astuple

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.daily.rules.posts import Post


async def last_day(tx: Transaction, guild_id: int) -> Day:
    return await tx.value("SELECT MAX(day) FROM posts WHERE guild_id = ?", guild_id) or 0


async def add(tx: Transaction, post: Post) -> None:
    sql = """INSERT INTO posts (guild_id, day, channel_id, message_id, role_id, drawn_at,
             classic, pictured) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
    await tx.run(sql, *astuple(post))


async def find(tx: Transaction, message_id: int) -> Post | None:
    row = await tx.row("SELECT * FROM posts WHERE message_id = ?", message_id)
    if row is None:
        return None
    return Post(
        *(row["guild_id"], row["day"], row["channel_id"], message_id, row["role_id"]),
        *(row["drawn_at"], bool(row["classic"]), bool(row["pictured"])),
    )


async def note_drawn(
    tx: Transaction, message_id: int, now: Instant, pictured: bool = False
) -> None:
    sql = "UPDATE posts SET drawn_at = ?, pictured = ? WHERE message_id = ?"
    await tx.run(sql, now, pictured, message_id)


async def mark_stale(tx: Transaction, guild_ids: Iterable[int], day: Day, now: Instant) -> None:
    """A day's results show on its own post and, as the recap, on the next."""
    for guild_id in guild_ids:
        sql = "SELECT message_id FROM posts WHERE guild_id = ? AND day IN (?, ?)"
        for message_id in await tx.column(sql, guild_id, day, day + 1):
            await jobs.wake(tx, JobKind.POST_EDIT, message_id, now, guild_id)


async def redraw_newest(tx: Transaction, guild_id: int, now: Instant) -> None:
    """With new pictures. These are the two that solves would go on editing."""
    for message_id in [*(await newest_first(tx, guild_id)).values()][:2]:
        await tx.run("UPDATE posts SET pictured = 0 WHERE message_id = ?", message_id)
        await jobs.wake(tx, JobKind.POST_EDIT, message_id, now, guild_id)


async def newest_first(tx: Transaction, guild_id: int) -> dict[Day, int]:
    """Each date's message."""
    sql = "SELECT day, message_id FROM posts WHERE guild_id = ? ORDER BY day DESC"
    return {row["day"]: row["message_id"] for row in await tx.rows(sql, guild_id)}


async def nearest(tx: Transaction, guild_id: int, day: Day) -> Post | None:
    """That date's post if it is one of the last two, or else the newest."""
    message_id = await tx.value(
        """SELECT message_id FROM (
               SELECT day, message_id FROM posts WHERE guild_id = ? ORDER BY day DESC LIMIT 2
           ) newest ORDER BY day = ? DESC, day DESC LIMIT 1""",
        *(guild_id, day),
    )
    return await find(tx, message_id) if message_id else None
