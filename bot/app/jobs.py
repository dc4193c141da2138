"""Handing out due jobs, and keeping the record of uptime that deadlines depend on."""

from bot.app.install import Install
from bot.core.jobs import Job, Kind, Shards
from bot.core.outages import EXCUSES_A_DAY, SHORTEST_OUTAGE, Outage, downtime
from bot.core.time import DAY, Duration, Instant
from bot.db import jobs, outages, restores

BATCH = 1000  # of one kind, per sweep


async def begin(install: Install, kind: Kind) -> None:
    """Start one of the install's own recurring chores."""
    async with install.db.write() as tx:
        await jobs.wake(tx, kind, 0, 0)


async def kinds_due(install: Install) -> set[Kind]:
    async with install.db.read() as tx:
        return await jobs.kinds_due(tx, install.now())


async def due(install: Install, kind: Kind, shards: Shards) -> list[Job]:
    async with install.db.read() as tx:
        return await jobs.due(tx, kind, shards, install.now(), BATCH)


async def finish(install: Install, job: Job, again_at: Instant | None) -> bool:
    """False if more work arrived meanwhile, which leaves the job due."""
    async with install.db.write() as tx:
        if again_at is None:
            return await jobs.remove(tx, job)
        return await jobs.postpone(tx, job, again_at)


async def fail(install: Install, job: Job) -> None:
    async with install.db.write() as tx:
        await jobs.postpone(tx, job, install.now() + job.backoff, job.failures + 1)


async def heartbeat(
    install: Install, shards: Shards, *, returning: bool, clock_error: Duration = 0
) -> None:
    """Notes that these shards are up, and any outage before: a restart, or a long silence."""
    async with install.db.write() as tx:
        now = install.now()
        if returning:
            await restores.note_return(tx, now)
        seen = await outages.last_seen(tx, shards)
        await outages.beat(tx, shards, now, clock_error, install.db.met_damage)
        if seen is None or now - seen < (1 if returning else SHORTEST_OUTAGE):
            return
        await outages.add(tx, Outage(seen, now))
        if downtime(await outages.since(tx, seen - DAY), seen - DAY, now) >= EXCUSES_A_DAY:
            await jobs.wake_streaks(tx, running_at=seen, now=now)
