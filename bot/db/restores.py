"""The time that a restore has lost, in which Discord may have been shown more than is stored."""

from bot.core.jobs import JobKind
from bot.core.messages import UNKNOWN
from bot.core.time import Instant
from bot.db import facts
from bot.db.database import Transaction

_FRESH, _FROM, _TO = "restored", "lost_from", "lost_to"


async def mark(tx: Transaction) -> None:
    """It uses only what every format has, since the backup may be of any."""
    await facts.put(tx, _FRESH, "1")


async def take_up(tx: Transaction) -> None:
    """Has every open game ask Discord what became of it, and distrusts every message's digest.

    It runs before any move can be made.
    """
    if await facts.get(tx, _FRESH) is None:
        return
    await _drop(tx, _FRESH, _TO)
    await tx.run(
        "UPDATE messages SET digest = ?, picture = CASE picture WHEN '' THEN '' ELSE ? END",
        UNKNOWN,
        UNKNOWN,
    )
    saved_at = await tx.value("SELECT MIN(seen_at) FROM heartbeats") or 0
    await facts.put(tx, _FROM, str(min(saved_at, await lost_from(tx) or saved_at)))
    for kind, table, key, is_open in (
        (JobKind.MATCH, "matches", "match_id", "is_open = 1"),
        (JobKind.RUSH, "rushes", "rush_id", "ended_at IS NULL"),
    ):
        await tx.run(f"UPDATE {table} SET in_doubt = 1 WHERE {is_open} AND guild_id IS NOT NULL")
        await tx.run(
            f"""UPDATE jobs SET due_at = 0 WHERE kind = ?
                AND subject IN (SELECT {key} FROM {table} WHERE in_doubt = 1)""",
            kind,
        )


async def lost_from(tx: Transaction) -> Instant | None:
    saved_at = await facts.get(tx, _FROM)
    return None if saved_at is None else int(saved_at)


async def lost_to(tx: Transaction) -> Instant | None:
    returned_at = await facts.get(tx, _TO)
    return None if returned_at is None else int(returned_at)


async def note_return(tx: Transaction, now: Instant) -> None:
    if await lost_from(tx) is not None and await lost_to(tx) is None:
        await facts.put(tx, _TO, str(now))


async def forget(tx: Transaction, before: Instant) -> None:
    if (await lost_to(tx) or before) < before:
        await _drop(tx, _FROM, _TO)


async def _drop(tx: Transaction, *names: str) -> None:
    await tx.run_many("DELETE FROM facts WHERE name = ?", [(name,) for name in names])
