"""Stores each shard's last heartbeat, and the outages between heartbeats."""

from collections.abc import Iterable

from bot.core.jobs import Shards
from bot.core.outages import SHORTEST_OUTAGE, Outage, by_the_hour, too_brief
from bot.core.time import Duration, Instant
from bot.db.database import Transaction


async def last_seen(tx: Transaction, shards: Shards) -> Instant | None:
    """When all these shards were last up; after a change of shard count, when any was."""
    rows = await tx.rows("SELECT * FROM heartbeats")
    ours = (r for r in rows if r["shard_count"] == shards.count and r["shard_id"] in shards.ids)
    anyone = max((row["seen_at"] for row in rows), default=None)
    return min((row["seen_at"] for row in ours), default=anyone)


async def last_beat(tx: Transaction, shard_id: int) -> Instant:
    """When a shard was last up. 0 if it has not run since the shard count changed."""
    return await tx.value("SELECT MAX(seen_at) FROM heartbeats WHERE shard_id = ?", shard_id) or 0


async def all_shards(tx: Transaction) -> Shards:
    count = await tx.value("SELECT MAX(shard_count) FROM heartbeats") or 1
    return Shards(count, tuple(range(count)))


async def beat(
    tx: Transaction,
    shards: Shards,
    now: Instant,
    clock_error: Duration = 0,
    met_damage: bool = False,
) -> None:
    """Stores a heartbeat. Its time never goes back, or a corrected clock would seem an outage."""
    await tx.run("DELETE FROM heartbeats WHERE shard_count <> ?", shards.count)
    await tx.run_many(
        """INSERT INTO heartbeats (shard_count, shard_id, seen_at, clock_error, met_damage)
           VALUES (?, ?, ?, ?, ?) ON CONFLICT (shard_count, shard_id) DO UPDATE SET
           clock_error = excluded.clock_error, met_damage = excluded.met_damage, seen_at = CASE
               WHEN excluded.seen_at > heartbeats.seen_at THEN excluded.seen_at
               ELSE heartbeats.seen_at END""",
        [(shards.count, shard_id, now, clock_error, met_damage) for shard_id in shards.ids],
    )


async def clock_error_and_damage(tx: Transaction, shards: Shards) -> tuple[Duration, bool]:
    """The worst clock error among these shards, and whether any has found the database damaged."""
    rows = [
        row for row in await tx.rows("SELECT * FROM heartbeats") if row["shard_id"] in shards.ids
    ]
    worst = max((row["clock_error"] for row in rows), key=abs, default=0)
    return worst, any(row["met_damage"] for row in rows)


async def add(tx: Transaction, outage: Outage) -> None:
    """Stores an outage, merged with any that has just ended, so that a crash loop is one row."""
    sql = "DELETE FROM outages WHERE ended_at > ? RETURNING started_at, ended_at"
    joined = [outage, *(Outage(*row) for row in await tx.rows(sql, outage.start - SHORTEST_OUTAGE))]
    await _insert(tx, [Outage(min(o.start for o in joined), max(o.end for o in joined))])


async def _insert(tx: Transaction, outages: Iterable[Outage]) -> None:
    sql = "INSERT INTO outages (started_at, ended_at) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run_many(sql, outages)


async def forget_brief(tx: Transaction, before: Instant) -> None:
    """Deletes the old outages that are too short, even with their neighbours, to excuse a day."""
    known = await since(tx, 0)
    await _delete(tx, [outage for outage in too_brief(known) if outage.end < before])


async def compact(tx: Transaction, before: Instant) -> None:
    """Merges old outages into at most one an hour."""
    old = {outage for outage in await since(tx, 0) if outage.end < before}
    merged = set(by_the_hour(old))
    await _delete(tx, old - merged)
    await _insert(tx, merged - old)


async def _delete(tx: Transaction, outages: Iterable[Outage]) -> None:
    await tx.run_many("DELETE FROM outages WHERE started_at = ? AND ended_at = ?", outages)


async def since(tx: Transaction, start: Instant) -> list[Outage]:
    rows = await tx.rows("SELECT * FROM outages WHERE ended_at > ?", start)
    return [Outage(row["started_at"], row["ended_at"]) for row in rows]


async def up_to_now(tx: Transaction, start: Instant, now: Instant) -> list[Outage]:
    """The outages since `start`, including one that has just ended and is not yet stored."""
    rows = await tx.rows(
        """SELECT started_at, ended_at FROM outages WHERE ended_at > ? UNION ALL
           SELECT seen_at, ? FROM (SELECT MAX(seen_at) AS seen_at FROM heartbeats) latest
           WHERE seen_at <= ?""",
        start,
        now,
        now - SHORTEST_OUTAGE,
    )
    return [Outage(*row) for row in rows]
