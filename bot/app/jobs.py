"""Finds due jobs, records how each run ended, and keeps the bot's heartbeat."""

from bot.app.context import App
from bot.core.jobs import Job, JobKind, Shards
from bot.core.outages import EXCUSES_A_DAY, SHORTEST_OUTAGE, Outage, downtime
from bot.core.time import DAY, Duration, Instant
from bot.db import jobs, outages, restores

BATCH = 1000  # of one kind, per sweep


async def begin(app: App, kind: JobKind) -> None:
    """Schedules a recurring job that has no subject, such as the backup, to run at once."""
    async with app.db.write() as tx:
        await jobs.wake(tx, kind, 0, 0)


async def kinds_due(app: App) -> set[JobKind]:
    async with app.db.read() as tx:
        return await jobs.kinds_due(tx, app.now())


async def due(app: App, kind: JobKind, shards: Shards) -> list[Job]:
    async with app.db.read() as tx:
        return await jobs.due(tx, kind, shards, app.now(), BATCH)


async def finish(app: App, job: Job, again_at: Instant | None) -> bool:
    """Removes or reschedules a job that has run. False, leaving it due, if more work has come."""
    async with app.db.write() as tx:
        if again_at is None:
            return await jobs.remove(tx, job)
        return await jobs.postpone(tx, job, again_at)


async def fail(app: App, job: Job) -> None:
    """Reschedules a job that failed, with a longer wait after each failure."""
    async with app.db.write() as tx:
        await jobs.postpone(tx, job, app.now() + job.backoff, job.failures + 1)


async def heartbeat(
    app: App, shards: Shards, *, returning: bool, clock_error: Duration = 0
) -> None:
    """Records that these shards are up, and records the gap since the last beat as an outage.

    A short gap counts only when the bot is `returning` from a restart.
    """
    async with app.db.write() as tx:
        now = app.now()
        if returning:
            await restores.note_return(tx, now)
        seen = await outages.last_seen(tx, shards)
        await outages.beat(tx, shards, now, clock_error, app.db.met_damage)
        if seen is None or now - seen < (1 if returning else SHORTEST_OUTAGE):
            return
        await outages.add(tx, Outage(seen, now))
        if downtime(await outages.since(tx, seen - DAY), seen - DAY, now) >= EXCUSES_A_DAY:
            await jobs.wake_streaks(tx, running_at=seen, now=now)
