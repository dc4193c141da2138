"""Marks a database as restored, and records the time that was lost.

Messages sent in that time are still on Discord, though the database knows nothing of them.
"""

from bot.core.jobs import JobKind
from bot.core.messages import UNKNOWN
from bot.core.time import Instant
from bot.db import facts
from bot.db.database import Transaction

_FRESH, _FROM, _TO = "restored", "lost_from", "lost_to"


async def mark(tx: Transaction) -> None:
    """Marks a database as restored. It uses only `facts`, which a backup of any age has."""
    await facts.put(tx, _FRESH, "1")


async def begin_recovery(tx: Transaction) -> None:
    """After a restore, has open games and every message checked against what Discord shows.

    It must run before any move can be made.
    """
    if await facts.get(tx, _FRESH) is None:
        return
    await _drop(tx, _FRESH, _TO)
    await tx.run(
        "UPDATE messages SET digest = ?, picture = CASE picture WHEN '' THEN '' ELSE ? END",
        UNKNOWN,
        UNKNOWN,
    )
    await tx.run("UPDATE jobs SET due_at = 0 WHERE kind = ?", JobKind.CHALLENGE)
    saved_at = await tx.value("SELECT MIN(seen_at) FROM heartbeats") or 0
    await facts.put(tx, _FROM, str(min(saved_at, await lost_from(tx) or saved_at)))
    for kind, table, key, is_open in (
        (JobKind.MATCH, "matches", "match_id", "is_open = 1 AND guild_id IS NOT NULL"),
        (JobKind.MATCH, "matches", "match_id", "is_open = 1 AND group_language IS NOT NULL"),
        (JobKind.RUSH, "rushes", "rush_id", "ended_at IS NULL AND guild_id IS NOT NULL"),
    ):
        await tx.run(f"UPDATE {table} SET in_doubt = 1 WHERE {is_open}")
        await tx.run(
            f"""UPDATE jobs SET due_at = 0 WHERE kind = ?
                AND subject IN (SELECT {key} FROM {table} WHERE in_doubt = 1)""",
            kind,
        )


async def lost_from(tx: Transaction) -> Instant | None:
    """When the restored backup was made. None unless there was a recent restore."""
    saved_at = await facts.get(tx, _FROM)
    return None if saved_at is None else int(saved_at)


async def lost_to(tx: Transaction) -> Instant | None:
    """When the bot first reached Discord after the restore. None until it has."""
    returned_at = await facts.get(tx, _TO)
    return None if returned_at is None else int(returned_at)


async def note_return(tx: Transaction, now: Instant) -> None:
    """Records the end of the lost time, if the bot is back for the first time since a restore."""
    if await lost_from(tx) is not None and await lost_to(tx) is None:
        await facts.put(tx, _TO, str(now))


async def forget(tx: Transaction, before: Instant) -> None:
    """Forgets a restore whose lost time ended before this."""
    if (await lost_to(tx) or before) < before:
        await _drop(tx, _FROM, _TO)


async def _drop(tx: Transaction, *names: str) -> None:
    await tx.run_many("DELETE FROM facts WHERE name = ?", [(name,) for name in names])
