"""Runs the stored jobs as they fall due.

Jobs are rows in the database, and APScheduler only supplies a tick. Its own cron trigger skips and
doubles days at clock changes, and forgets what it missed while the bot was down.
"""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.app import jobs
from bot.app.context import App
from bot.core.jobs import Job, JobKind, Shards
from bot.core.metrics import Metrics
from bot.core.outages import HEARTBEAT
from bot.core.time import SECOND, Clock, Instant
from bot.gateway import pacing
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.ticker import Ticker
from bot.gateway.true_clock import TrueClock

log = logging.getLogger(__name__)

TICK_SECONDS = 2
JOB_SECONDS = 120
AT_ONCE = 64  # of each kind, so that a crowd of posts holds up no duel
# These wait while posts are queueing. They are as many as the posts, and each may need requests.
HOUSEKEEPING = JobKind.PODIUM, JobKind.CHAMPION, JobKind.SURVEY, JobKind.LOOK_UP

# Does whatever its subject needs now, and says when to look again. Running twice is harmless.
Handler = Callable[[int], Awaitable[Instant | None]]


class Blocked(Exception):
    """A job cannot be done until someone mends something in Discord."""


def end_of_pause(pause: discord.RateLimited, now: Instant) -> Instant:
    return now + math.ceil(pause.retry_after * SECOND)


class Postponed:
    """Notes when to retry a job's rate-limited steps, so that its other steps need not wait."""

    def __init__(self, now: Clock) -> None:
        self._now = now
        self.until: Instant | None = None

    @contextmanager
    def if_slowed(self) -> Iterator[None]:
        try:
            yield
        except discord.RateLimited as pause:
            ends_at = end_of_pause(pause, self._now())
            self.until = min(ends_at, self.until or ends_at)


class Sweeper:
    def __init__(
        self, app: App, online: Callable[[], Shards | None], clock: TrueClock | None = None
    ) -> None:
        """`online` gives the shards whose jobs may run, or None while the bot is disconnected."""
        self.handlers: dict[JobKind, Handler] = {}
        self.metrics = Metrics()
        self._app = app
        self._online = online
        self._clock, self._clock_error = clock, 0
        self._ticker = Ticker(self.sweep)
        self._tasks: set[asyncio.Task[None]] = set()
        self._running: dict[JobKind, set[int]] = defaultdict(set)  # or waiting for a slot
        self._slots: dict[JobKind, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(AT_ONCE)
        )
        self._awaited = WeakValueDictionary[tuple[JobKind, int], asyncio.Event]()
        self._kinds_to_check: set[JobKind] = set()
        self._looking = False
        self._heartbeat_at: Instant = 0

    def start(self) -> None:
        self._ticker.start(TICK_SECONDS)

    async def stop(self) -> None:
        self._online = lambda: None
        self._ticker.stop()
        for task in self._tasks:
            task.cancel()
        await self.idle()

    def sweep(self, *kinds: JobKind) -> None:
        """Starts, in the background, the due jobs of these kinds or of all."""
        self._kinds_to_check.update(kinds or self.handlers)
        if not self._looking:
            self._looking = True
            self._spawn(self._look())

    async def next_run(self, kind: JobKind, subject: int) -> None:
        """Waits until this job next ends, well or badly. That may be never."""
        ended = self._awaited.setdefault((kind, subject), asyncio.Event())
        self.sweep(kind)
        await ended.wait()

    @property
    def posts_are_queueing(self) -> bool:
        return len(self._running[JobKind.DAILY_POST]) > AT_ONCE

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _look(self) -> None:
        try:
            while (
                self._kinds_to_check
                and (shards := self._online())
                and await self._heartbeat(shards)
            ):
                kinds, self._kinds_to_check = self._kinds_to_check, set()
                if len(kinds) > 1:  # most ticks find nothing, and so take one query
                    kinds &= await jobs.kinds_due(self._app)
                # Housekeeping comes last, so that it sees whether posts are queueing.
                for kind in sorted(kinds, key=HOUSEKEEPING.__contains__):
                    if not self._gives_way(kind):
                        await self._start_due(kind, shards)
        except Exception:
            log.exception("Could not look for due jobs")
        finally:
            self._looking = False

    def _gives_way(self, kind: JobKind) -> bool:
        return kind in HOUSEKEEPING and self.posts_are_queueing

    async def _start_due(self, kind: JobKind, shards: Shards) -> None:
        # Copied first: a job that ends during the query may still be listed as due.
        running = self._running[kind].copy()
        for job in await jobs.due(self._app, kind, shards):
            if job.subject not in running:
                self._running[kind].add(job.subject)
                self._spawn(self._run(job))

    async def _heartbeat(self, shards: Shards) -> bool:
        """Stores a heartbeat, from which downtime is worked out, if one is due.

        False until Discord has told the time, since no deadline can be judged before that.
        """
        if self._clock:
            await self._clock.verify()
            if not self._clock.is_known:
                return False
        error = self._clock.error if self._clock else 0
        if abs(self._app.now() - self._heartbeat_at) >= HEARTBEAT or error != self._clock_error:
            await jobs.heartbeat(
                self._app, shards, returning=not self._heartbeat_at, clock_error=error
            )
            self._heartbeat_at, self._clock_error = self._app.now(), error
        return True

    async def _run(self, job: Job) -> None:
        pacing.work_as(job.kind)
        try:
            async with self._slots[job.kind]:
                if not (self._gives_way(job.kind) or await self._attempt(job)):
                    self.sweep(job.kind)
        except Exception:
            log.exception("Could not record job %s", job.kind)
        finally:
            self._running[job.kind].discard(job.subject)
            if ended := self._awaited.pop((job.kind, job.subject), None):
                ended.set()

    async def _attempt(self, job: Job) -> bool:
        """Runs a job and stores the outcome. False if it should run again at once."""
        try:
            async with asyncio.timeout(JOB_SECONDS):
                again_at = await self.handlers[job.kind](job.subject)
        except discord.RateLimited as pause:
            log.debug("Job %s waits %.0f s for Discord", job.kind, pause.retry_after)
            return await jobs.finish(self._app, job, end_of_pause(pause, self._app.now()))
        except (Blocked, *DISCORD_TROUBLE) as trouble:
            level = logging.DEBUG if job.failures else logging.WARNING
            log.log(level, "Job %s will be tried again: %r", job.kind, trouble)
        except Exception:
            log.exception("Job %s failed and will be tried again", job.kind)
        else:
            self.metrics.ran_job(job.kind, "done")
            return await jobs.finish(self._app, job, again_at)
        self.metrics.ran_job(job.kind, "failed")
        await jobs.fail(self._app, job)
        return True
