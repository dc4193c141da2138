"""The bot's public messages, and whom they name."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import astuple

from bot.core.jobs import JobKind
from bot.core.messages import Message
from bot.core.time import SECOND, Instant
from bot.db import jobs
from bot.db.backlogs import ROWS_PER_READ, Backlog
from bot.db.database import Row, Transaction

OLD_EDITS_EVERY = 3 * SECOND  # in one channel, where Discord allows about three in six seconds

_COLUMNS = Message.__struct_fields__
_SAVE = f"""INSERT INTO messages ({", ".join(_COLUMNS)}) VALUES ({", ".join("?" * len(_COLUMNS))})
            ON CONFLICT (key) DO UPDATE SET
            {", ".join(f"{column} = excluded.{column}" for column in _COLUMNS[1:])}"""


async def matching(tx: Transaction, **wanted: object) -> list[Message]:
    """The messages whose fields have these values."""
    where = " AND ".join(f"{column} = ?" for column in wanted)
    sql = f"SELECT {', '.join(_COLUMNS)} FROM messages WHERE {where}"
    return [Message(*row) for row in await tx.rows(sql, *wanted.values())]


async def save(tx: Transaction, message: Message, names: Sequence[int], now: Instant) -> None:
    """Stores a message, unless its server is not stored, and adds to the players whom it names.

    If one of them was hidden or deleted while it was being drawn, its job is woken.
    """
    if not await tx.value("SELECT 1 FROM servers WHERE guild_id = ?", message.guild_id):
        return
    await tx.run(_SAVE, *astuple(message))
    if not names:
        return
    named = f"FROM players WHERE user_id IN ({', '.join('?' * len(names))})"
    await tx.run(
        f"""INSERT INTO message_names (user_id, key)
            SELECT user_id, CAST(? AS TEXT) {named} ON CONFLICT DO NOTHING""",
        message.key,
        *names,
    )
    if await tx.value(f"SELECT COUNT(*) {named} AND hidden = 0", *names) < len(set(names)):
        await jobs.wake(tx, message.job, message.subject, now, message.guild_id)


async def forget(tx: Transaction, job: JobKind, subject: int) -> None:
    await tx.run("DELETE FROM messages WHERE job = ? AND subject = ?", job, subject)


async def names_anyone(tx: Transaction, key: str) -> bool:
    return bool(await tx.value("SELECT 1 FROM message_names WHERE key = ? LIMIT 1", key))


async def subjects_naming(
    tx: Transaction, job: JobKind, guild_id: int, user_id: int | None
) -> list[int]:
    """The subjects of a job's messages in a server that name a player, or anyone, newest first."""
    whom, args = ("user_id = ?", [user_id]) if user_id else ("TRUE", [])
    # The || keeps SQLite off the index by job, which would walk every server's messages.
    sql = f"""SELECT subject FROM message_names JOIN messages USING (key)
              WHERE {whom} AND guild_id = ? AND job || '' = ?
              GROUP BY subject ORDER BY MAX(drawn_at) DESC"""
    return await tx.column(sql, *args, guild_id, job)


def naming(user_id: int, now: Instant) -> Backlog:
    """A backlog that has each message that names a player redrawn, newest first."""
    times = count(now, OLD_EDITS_EVERY)

    async def find(tx: Transaction) -> Sequence[Row]:
        return await tx.rows(
            f"""SELECT key, job, subject, guild_id FROM message_names JOIN messages USING (key)
                WHERE user_id = ? ORDER BY drawn_at DESC LIMIT {ROWS_PER_READ}""",
            user_id,
        )

    async def take_name_off(tx: Transaction, rows: Sequence[Row]) -> None:
        for key, job, subject, guild_id in rows:
            await jobs.wake(tx, JobKind(job), subject, next(times), guild_id)
            await tx.run("DELETE FROM message_names WHERE user_id = ? AND key = ?", user_id, key)

    return Backlog(find, take_name_off)
