"""Keeps under Discord's global rate limit, which discord.py only reacts to."""

import asyncio
from contextvars import ContextVar
from enum import IntEnum, auto
from itertools import cycle
from time import monotonic
from typing import Any

from discord.http import HTTPClient, Route

from bot.rules.jobs import Kind

REQUESTS_A_SECOND = 45  # Discord allows 50; the rest absorbs jitter and retries
OLDEST_EVERY = 5  # one turn in so many ignores urgency, so that nothing starves


class Urgency(IntEnum):
    AWAITED = auto()  # by a player
    POST = auto()
    UNHURRIED = auto()


_OF_JOBS = {
    Kind.MATCH: Urgency.AWAITED,
    Kind.RUSH: Urgency.AWAITED,
    Kind.DAILY_POST: Urgency.POST,
    Kind.POST_EDIT: Urgency.POST,
}
_urgency = ContextVar("urgency", default=Urgency.AWAITED)


def work_as(kind: Kind) -> None:
    """Gives this task's requests the urgency of such a job. Outside a job, a player awaits them."""
    _urgency.set(_OF_JOBS.get(kind, Urgency.UNHURRIED))


class _Turns:
    def __init__(self, http: HTTPClient, gap: float) -> None:
        self._http, self._gap = http, gap
        self._free_at = 0.0
        self._waiting: dict[asyncio.Event, Urgency] = {}  # oldest first
        self._by_age = cycle([False] * (OLDEST_EVERY - 1) + [True])
        self._calling: asyncio.Task[None] | None = None

    async def take(self, urgency: Urgency) -> None:
        if self._may_go_at_once(urgency):
            self._book()
            return
        called = asyncio.Event()
        self._waiting[called] = urgency
        if self._calling is None or self._calling.done():
            self._calling = asyncio.create_task(self._call_each())
        try:
            await called.wait()
        finally:
            self._waiting.pop(called, None)

    def _may_go_at_once(self, urgency: Urgency) -> bool:
        """A player may borrow the next turn from a backlog, which then waits for the one after."""
        if not self._waiting:
            return self._http._global_over.is_set() and monotonic() >= self._free_at
        return (
            urgency is Urgency.AWAITED
            and urgency not in self._waiting.values()
            and self._http._global_over.is_set()
            and monotonic() >= self._free_at - self._gap
        )

    def _book(self) -> None:
        """A late turn is made up for, but only one, so that a stalled loop releases no burst."""
        self._free_at = max(self._free_at, monotonic() - self._gap) + self._gap

    async def _call_each(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._free_at - monotonic())
            await self._http._global_over.wait()  # here, so that its opening releases no burst
            if self._waiting:
                most_urgent = min(self._waiting, key=self._waiting.__getitem__)
                called = next(iter(self._waiting)) if next(self._by_age) else most_urgent
                del self._waiting[called]
                self._book()
                called.set()


def pace(http: HTTPClient, share: float) -> None:
    """Spaces out the bot's requests. Shard processes each take their `share` of the limit.

    Replies to interactions are exempt from the limit, and do not come this way.
    """
    send, turns = http.request, _Turns(http, 1 / (REQUESTS_A_SECOND * share))

    async def send_in_turn(route: Route, **options: Any) -> Any:
        await turns.take(_urgency.get())
        try:
            return await send(route, **options)
        except asyncio.CancelledError:
            # It may have shut the gate for a global 429, and then nothing else would open it.
            http._global_over.set()
            raise

    http.request = send_in_turn  # type: ignore[method-assign]
