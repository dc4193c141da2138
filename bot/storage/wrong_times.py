"""What format 1 stored under a wrong clock, since it trusted the machine's."""

from bot.rules.days import Day
from bot.rules.lock.kinds import LockKind
from bot.rules.time import Instant
from bot.storage import facts
from bot.storage.database import Transaction

_LOOKED = "times_checked"
_NEVER_AHEAD = {
    "sends": ["tried_at"],
    "posts": ["drawn_at"],
    "servers": ["removed_at"],
    "players": ["reminder_set_at", "zone_changed_at"],
    "members": ["played_at"],
    "moves": ["made_at"],
}


async def are_possible(tx: Transaction, latest: Instant, earliest: Instant) -> bool:
    """True once for any database, and again whenever its record of uptime cannot be so."""
    is_first = await facts.get(tx, _LOOKED) is None
    if is_first:
        await facts.put(tx, _LOOKED, "1")
    sql = """SELECT 1 FROM heartbeats WHERE seen_at > ?
             UNION SELECT 1 FROM outages WHERE ended_at > ? OR started_at < ?"""
    return is_first or bool(await tx.rows(sql, latest, latest, earliest))


async def mend_uptime(tx: Transaction, now: Instant, latest: Instant, earliest: Instant) -> bool:
    """Says whether any was wrong."""
    sql = "DELETE FROM outages WHERE ended_at > ? OR started_at < ? RETURNING 1"
    false_outages = await tx.rows(sql, latest, earliest)
    sql = "UPDATE heartbeats SET seen_at = ? WHERE seen_at > ? OR seen_at < ? RETURNING 1"
    return bool(await tx.rows(sql, now, latest, earliest) or false_outages)


async def bring_back(tx: Transaction, now: Instant, latest: Instant, unborn: Day) -> bool:
    """Undoes what is dated after `latest`, or on a date that has begun nowhere."""
    changed = [
        *await tx.rows("DELETE FROM posts WHERE day >= ? RETURNING 1", unborn),
        *await tx.rows(
            "UPDATE players SET reminded_day = 0 WHERE reminded_day >= ? RETURNING 1", unborn
        ),
    ]
    ids = LockKind.DAILY.id_of(unborn), LockKind.HARD.id_of(0)
    for table in ("attempts", "puzzles"):
        await tx.run(f"DELETE FROM {table} WHERE puzzle_id >= ? AND puzzle_id < ?", *ids)
    await tx.run(
        """UPDATE attempts SET opened_at = ?, viewed_at = ?, timed = 0
           WHERE opened_at > ? AND solved_at IS NULL""",
        *(now, now, latest),
    )
    await tx.run("UPDATE attempts SET viewed_at = ? WHERE viewed_at > ?", now, latest)
    for table, columns in _NEVER_AHEAD.items():
        for column in columns:
            sql = f"UPDATE {table} SET {column} = ? WHERE {column} > ? RETURNING 1"
            changed += await tx.rows(sql, now, latest)
    return bool(changed)


async def impossible_results(tx: Transaction, unborn: Day) -> list[tuple[int, int, Day]]:
    """Each player, server and date: one that has yet to come, or solved in less than no time."""
    sql = "SELECT user_id, guild_id, day FROM results WHERE day >= ? OR duration < 0"
    return [(row[0], row[1], row[2]) for row in await tx.rows(sql, unborn)]


async def wake_everything(tx: Transaction, now: Instant) -> None:
    await tx.run("UPDATE jobs SET due_at = ?, wakes = wakes + 1 WHERE due_at > ?", now, now)
