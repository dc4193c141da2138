"""The jobs that are waiting, and when each is due."""

from collections.abc import Iterable

from bot.core.jobs import Job, JobKind, Shards
from bot.core.time import Instant
from bot.db.database import Transaction

_OR_BRING_FORWARD = """
    ON CONFLICT (kind, subject) DO UPDATE SET wakes = jobs.wakes + 1, failures = 0,
        due_at = CASE WHEN excluded.due_at < jobs.due_at THEN excluded.due_at ELSE jobs.due_at END
"""
_UNLESS_WOKEN = "WHERE kind = ? AND subject = ? AND wakes = ? RETURNING 1"
_WAKE = f"""INSERT INTO jobs (kind, subject, due_at, guild_id)
            VALUES (?, ?, ?, ?) {_OR_BRING_FORWARD}"""


def on_shards(shards: Shards) -> str:
    """An SQL condition: the row's `guild_id` is on one of these shards."""
    return f"(COALESCE(guild_id, 0) >> 22) % {shards.count} IN ({', '.join(map(str, shards.ids))})"


async def wake(
    tx: Transaction, kind: JobKind, subject: int, at: Instant, guild_id: int | None = None
) -> None:
    """Schedules a job to run by `at`, in the process that serves `guild_id`."""
    await wake_each(tx, kind, [(subject, at, guild_id)])


async def wake_each(
    tx: Transaction, kind: JobKind, wanted: Iterable[tuple[int, Instant, int | None]]
) -> None:
    """Does as `wake` for each subject, time and server."""
    await tx.run_last(_WAKE, [(kind, *each) for each in wanted])


async def wake_streaks(tx: Transaction, running_at: Instant, now: Instant) -> None:
    """Schedules a recount of every streak that was still running at `running_at`."""
    await tx.run(
        f"""INSERT INTO jobs (kind, subject, due_at)
            SELECT DISTINCT '{JobKind.STREAK}', user_id, CAST(? AS BIGINT) FROM standings
            WHERE expires_at > ? {_OR_BRING_FORWARD}""",
        now,
        running_at,
    )


async def due(tx: Transaction, kind: JobKind, shards: Shards, now: Instant, most: int) -> list[Job]:
    """The due jobs of one kind, oldest first, except those of a server that is being erased."""
    rows = await tx.rows(
        f"""SELECT subject, wakes, failures FROM jobs
            WHERE kind = ? AND due_at <= ? AND {on_shards(shards)} AND NOT EXISTS (
                SELECT 1 FROM jobs clearing
                WHERE clearing.kind = ? AND clearing.subject = jobs.guild_id
                AND clearing.kind <> jobs.kind
            ) ORDER BY due_at LIMIT ?""",
        kind,
        now,
        JobKind.ERASE_SERVER,
        most,
    )
    return [Job(kind, row["subject"], row["wakes"], row["failures"]) for row in rows]


async def postpone(tx: Transaction, job: Job, until: Instant, failures: int = 0) -> bool:
    """Reschedules a job. False, changing nothing, if it was woken while it ran."""
    sql = f"UPDATE jobs SET due_at = ?, failures = ? {_UNLESS_WOKEN}"
    return bool(await tx.rows(sql, until, failures, job.kind, job.subject, job.wakes))


async def remove(tx: Transaction, job: Job) -> bool:
    """Deletes a job. False, changing nothing, if it was woken while it ran."""
    return bool(
        await tx.rows(f"DELETE FROM jobs {_UNLESS_WOKEN}", job.kind, job.subject, job.wakes)
    )


async def due_at(tx: Transaction, kind: JobKind, subject: int) -> Instant | None:
    sql = "SELECT due_at FROM jobs WHERE kind = ? AND subject = ?"
    when: Instant | None = await tx.value(sql, kind, subject)
    return when


async def exists(tx: Transaction, kind: JobKind, subject: int) -> bool:
    return await due_at(tx, kind, subject) is not None


async def take(tx: Transaction, kind: JobKind, subject: int) -> bool:
    """Deletes a job, even one that has been woken again. False if there was none."""
    sql = "DELETE FROM jobs WHERE kind = ? AND subject = ? RETURNING 1"
    return bool(await tx.rows(sql, kind, subject))


async def subjects(tx: Transaction, kind: JobKind) -> list[int]:
    return await tx.column("SELECT subject FROM jobs WHERE kind = ?", kind)


async def kinds_due(tx: Transaction, now: Instant) -> set[JobKind]:
    """The kinds that have a job due on any shard. It costs one index look-up for each kind."""
    one = "SELECT '{0}' WHERE EXISTS (SELECT 1 FROM jobs WHERE kind = '{0}' AND due_at <= ?)"
    sql = " UNION ALL ".join(one.format(kind) for kind in JobKind)
    return {JobKind(kind) for kind in await tx.column(sql, *[now] * len(JobKind))}
