"""Calls a function every few seconds, even if the machine's clock jumps."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from apscheduler.executors.debug import DebugExecutor
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger


class _FromNow(BaseTrigger):  # type: ignore[misc]
    """Fires a fixed time from now. An interval trigger would count each tick that a jump skips."""

    def __init__(self, seconds: float) -> None:
        self._gap = timedelta(seconds=seconds)

    def get_next_fire_time(self, _: datetime | None, now: datetime) -> datetime:
        return now + self._gap


class Ticker:
    def __init__(self, tick: Callable[[], None]) -> None:
        self._tick = tick
        # This executor calls on the loop itself. The usual one logs an error if stopped mid-tick.
        self._scheduler = AsyncIOScheduler(timezone=UTC, executors={"default": DebugExecutor()})
        self._watchdog: asyncio.TimerHandle | None = None

    def start(self, seconds: float) -> None:
        self._seconds = seconds
        self._job = self._scheduler.add_job(self._run, _FromNow(seconds), misfire_grace_time=None)
        self._scheduler.start()
        self._watch()

    def stop(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        if self._scheduler.running:
            self._scheduler.pause()  # it shuts down only on the loop's next turn
            self._scheduler.shutdown(wait=False)

    def _run(self) -> None:
        self._watch()
        self._tick()

    def _watch(self) -> None:
        """Restarts the ticks if they stop, as they do when the clock jumps back."""
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = asyncio.get_running_loop().call_later(2 * self._seconds, self._revive)

    def _revive(self) -> None:
        self._job.reschedule(_FromNow(self._seconds))
        self._run()
