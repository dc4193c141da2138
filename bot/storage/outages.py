"""When each shard was last seen alive, and the gaps."""

from bot.rules.jobs import Shards
from bot.rules.outages import EXCUSES_A_DAY, SHORTEST_OUTAGE, Outage
from bot.rules.time import DAY, Instant
from bot.storage.database import Transaction


async def last_seen(tx: Transaction, shards: Shards) -> Instant | None:
    """When all these shards were last up; after a change of shard count, when any was."""
    rows = await tx.rows("SELECT * FROM heartbeats")
    ours = (r for r in rows if r["shard_count"] == shards.count and r["shard_id"] in shards.ids)
    anyone = max((row["seen_at"] for row in rows), default=None)
    return min((row["seen_at"] for row in ours), default=anyone)


async def all_shards(tx: Transaction) -> Shards:
    count = await tx.value("SELECT MAX(shard_count) FROM heartbeats") or 1
    return Shards(count, tuple(range(count)))


async def beat(tx: Transaction, shards: Shards, now: Instant) -> None:
    await tx.run("DELETE FROM heartbeats WHERE shard_count <> ?", shards.count)
    await tx.run_many(
        """INSERT INTO heartbeats (shard_count, shard_id, seen_at) VALUES (?, ?, ?)
           ON CONFLICT (shard_count, shard_id) DO UPDATE SET seen_at = excluded.seen_at""",
        [(shards.count, shard_id, now) for shard_id in shards.ids],
    )


async def add(tx: Transaction, outage: Outage) -> None:
    sql = "INSERT INTO outages (started_at, ended_at) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, *outage)


async def forget_brief(tx: Transaction, before: Instant) -> None:
    """Drops those too short, even with their neighbours, to excuse any day."""
    await tx.run(
        """DELETE FROM outages WHERE ended_at < ? AND ? > (
               SELECT SUM(near.ended_at - near.started_at) FROM outages near
               WHERE near.ended_at > outages.started_at - ?
               AND near.started_at < outages.ended_at + ?
           )""",
        *(before, EXCUSES_A_DAY, 2 * DAY, 2 * DAY),
    )


async def since(tx: Transaction, start: Instant) -> list[Outage]:
    rows = await tx.rows("SELECT * FROM outages WHERE ended_at > ?", start)
    return [Outage(row["started_at"], row["ended_at"]) for row in rows]


async def up_to_now(tx: Transaction, start: Instant, now: Instant) -> list[Outage]:
    """With the one that has just ended, if the sweeper has yet to note it."""
    seen = await tx.value("SELECT MAX(seen_at) FROM heartbeats") or now
    return await since(tx, start) + [Outage(seen, now)] * (now - seen >= SHORTEST_OUTAGE)
