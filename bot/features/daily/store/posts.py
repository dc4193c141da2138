"""The daily posts that have gone out."""

from collections.abc import Collection

from msgspec.structs import astuple

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.daily.rules.posts import Post

_COLUMNS = "guild_id, day, channel_id, message_id, role_id"


async def last_day(tx: Transaction, guild_id: int) -> Day:
    return await tx.value("SELECT MAX(day) FROM posts WHERE guild_id = ?", guild_id) or 0


async def add(tx: Transaction, post: Post) -> None:
    sql = f"INSERT INTO posts ({_COLUMNS}) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, *astuple(post))


async def find(tx: Transaction, message_id: int) -> Post | None:
    row = await tx.row(f"SELECT {_COLUMNS} FROM posts WHERE message_id = ?", message_id)
    return Post(*row) if row else None


async def of_day(tx: Transaction, guild_id: int, day: Day) -> Post | None:
    sql = f"SELECT {_COLUMNS} FROM posts WHERE guild_id = ? AND day = ?"
    row = await tx.row(sql, guild_id, day)
    return Post(*row) if row else None


async def mark_stale(tx: Transaction, guild_ids: Collection[int], day: Day, now: Instant) -> None:
    """Has the posts that show a day's results edited: its own, and the next with its recap."""
    listed = ", ".join("?" * len(guild_ids)) or "NULL"
    sql = f"SELECT message_id, guild_id FROM posts WHERE guild_id IN ({listed}) AND day IN (?, ?)"
    shown = await tx.rows(sql, *guild_ids, day, day + 1)
    await jobs.wake_each(tx, JobKind.POST_EDIT, [(post, now, guild) for post, guild in shown])


async def redraw_newest(tx: Transaction, guild_id: int, now: Instant) -> None:
    """Has the two newest posts edited, pictures and all. Older ones are left as they are."""
    for message_id in [*(await newest_first(tx, guild_id)).values()][:2]:
        sql = "UPDATE messages SET picture = '' WHERE guild_id = ? AND message_id = ?"
        await tx.run(sql, guild_id, message_id)
        await jobs.wake(tx, JobKind.POST_EDIT, message_id, now, guild_id)


async def newest_first(tx: Transaction, guild_id: int) -> dict[Day, int]:
    """The id of each date's post."""
    sql = "SELECT day, message_id FROM posts WHERE guild_id = ? ORDER BY day DESC"
    return {row["day"]: row["message_id"] for row in await tx.rows(sql, guild_id)}


async def nearest(tx: Transaction, guild_id: int, day: Day) -> Post | None:
    """That date's post if it is one of the last two, or else the newest."""
    newest = "SELECT * FROM posts WHERE guild_id = ? ORDER BY day DESC LIMIT 2"
    sql = f"SELECT {_COLUMNS} FROM ({newest}) newest ORDER BY day = ? DESC, day DESC LIMIT 1"
    row = await tx.row(sql, guild_id, day)
    return Post(*row) if row else None
