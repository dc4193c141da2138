"""The two limits on editing a message that Discord puts in no header.

Messages over an hour old can be edited only a few at a time in each channel. Discord may also pause
the edits of one message, such as a published announcement. An edit waits for both before it enters
its channel's bucket, so that it holds up no other edit.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from datetime import datetime, timedelta

import discord
from discord.http import Route

from bot.gateway.pacing import Slowdown

ROUTE = "PATCH /channels/{channel_id}/messages/{message_id}"
OLD = timedelta(hours=1)
OLD_EDITS, OLD_WINDOW = 3, timedelta(seconds=6)  # as users report it
LONGEST_QUEUE = 2 * OLD_EDITS
BACKLOG_GAP = timedelta(seconds=3)  # slower than the limit, which leaves room for a live board

Now = Callable[[], datetime]


class _OldEdits:
    """One channel's queue of edits to old messages. It is short, since each ties up a job."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._turn = asyncio.Lock()
        self._queued = 0
        self._latest: deque[datetime] = deque(maxlen=OLD_EDITS)
        self._backlog_ends = now()

    @property
    def is_idle(self) -> bool:
        busy_until = max([self._backlog_ends, *self._latest]) + OLD_WINDOW
        return not self._queued and self._now() > busy_until

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._queued >= LONGEST_QUEUE:
            # Each is told a later time than the last, or a crowd would all come back together.
            now = self._now()
            self._backlog_ends = max(self._backlog_ends, now + OLD_WINDOW) + BACKLOG_GAP
            raise discord.RateLimited((self._backlog_ends - now).total_seconds())
        self._queued += 1
        try:
            async with self._turn:
                if len(self._latest) == OLD_EDITS:
                    wait = min(self._latest[0] + OLD_WINDOW - self._now(), OLD_WINDOW)
                    await asyncio.sleep(wait.total_seconds())
                try:
                    yield
                finally:
                    self._latest.append(self._now())
        finally:
            self._queued -= 1


class Edits:
    def __init__(self, now: Now) -> None:
        self._now = now
        self._old: dict[object, _OldEdits] = {}  # by channel
        self._paused_until: dict[int, datetime] = {}  # by message
        self._tidied_at = now()

    @asynccontextmanager
    async def turn(self, route: Route) -> AsyncIterator[None]:
        """Waits until this edit may go, or raises `RateLimited` if that is far off."""
        now, message_id = self._now(), int(route.url.rpartition("/")[2])
        self._tidy(now)
        if (until := self._paused_until.get(message_id, now)) > now:
            raise discord.RateLimited((until - now).total_seconds())
        is_old = now - discord.utils.snowflake_time(message_id) > OLD
        try:
            async with self._queue_of(route.channel_id).turn() if is_old else nullcontext():
                yield
        except Slowdown as slowdown:
            if slowdown.is_of_one_message and slowdown.is_long:
                wait = timedelta(seconds=slowdown.retry_after)
                self._paused_until[message_id] = self._now() + wait
            raise

    def _queue_of(self, channel_id: object) -> _OldEdits:
        return self._old.setdefault(channel_id, _OldEdits(self._now))

    def _tidy(self, now: datetime) -> None:
        if now - self._tidied_at > OLD_WINDOW:
            self._tidied_at = now
            self._old = {key: queue for key, queue in self._old.items() if not queue.is_idle}
            self._paused_until = {key: at for key, at in self._paused_until.items() if at > now}
