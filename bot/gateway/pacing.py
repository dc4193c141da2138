"""Keeps under Discord's global rate limit, urgent requests first, and waits out a 429.

discord.py only reacts to a 429. It sleeps while holding the route's bucket, which stalls every
request behind it, and after a global one it can stay shut for good if the sleeper is cancelled.
"""

import asyncio
import logging
from contextvars import ContextVar
from enum import IntEnum, auto
from http import HTTPStatus
from itertools import cycle
from time import monotonic
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Route

from bot.core.jobs import JobKind

log = logging.getLogger(__name__)

REQUESTS_PER_SECOND = 45  # Discord allows 50; the rest absorbs jitter and retries
OLDEST_EVERY = 5  # one turn in so many ignores urgency, so that nothing starves
TRIES = 5  # for a request that keeps meeting short 429s
LONGEST_SECONDS = 30  # a longer wait is raised, so that the caller can tell its players


class Slowdown(discord.RateLimited):
    """Discord has turned this request away, and said for how long."""

    def __init__(self, retry_after: float, *, is_global: bool, is_an_edit: bool) -> None:
        super().__init__(retry_after)
        self.is_global = is_global
        # Edits keep to their channel's bucket, so a 429 on one must be about that message alone.
        self.is_of_one_message = is_an_edit and not is_global
        self.is_long = retry_after > LONGEST_SECONDS


async def raise_slowdown(response: aiohttp.ClientResponse) -> None:
    """Raises Discord's 429 before discord.py sees it. One with no `Via` is Cloudflare's."""
    if (
        response.status == HTTPStatus.TOO_MANY_REQUESTS
        and "Via" in response.headers
        and response.content_type == "application/json"
    ):
        body = await response.json()
        is_an_edit = response.method == "PATCH" and response.url.parent.name == "messages"
        raise Slowdown(
            body["retry_after"], is_global=body.get("global", False), is_an_edit=is_an_edit
        )


class Urgency(IntEnum):
    AWAITED = auto()  # by a player
    POST = auto()
    UNHURRIED = auto()


_JOB_URGENCY = {
    JobKind.MATCH: Urgency.AWAITED,
    JobKind.RUSH: Urgency.AWAITED,
    JobKind.DAILY_POST: Urgency.POST,
    JobKind.POST_EDIT: Urgency.POST,
}
_urgency = ContextVar("urgency", default=Urgency.AWAITED)


def work_as(kind: JobKind) -> None:
    """Gives this task's requests the urgency of such a job. Outside a job, a player awaits them."""
    _urgency.set(_JOB_URGENCY.get(kind, Urgency.UNHURRIED))


class _Turns:
    """Lets one request go every `gap` seconds."""

    def __init__(self, gap: float) -> None:
        self._gap = gap
        # How early or late a turn may be taken. It is capped, or processes' bursts would add up.
        self._leeway = min(gap, 1 / REQUESTS_PER_SECOND)
        self._free_at = self._shut_until = 0.0
        self._waiting: dict[asyncio.Event, Urgency] = {}  # oldest first
        self._is_oldests_turn = cycle([False] * (OLDEST_EVERY - 1) + [True])
        self._calling: asyncio.Task[None] | None = None

    def shut_for(self, seconds: float) -> None:
        """Holds every request for this long, even if the one that met the 429 is cancelled."""
        self._shut_until = max(self._shut_until, monotonic() + seconds)
        self._free_at = max(self._free_at, self._shut_until + self._gap)

    async def take(self, urgency: Urgency) -> None:
        if (wait := self._shut_until - monotonic()) > LONGEST_SECONDS:
            raise discord.RateLimited(wait)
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
        """Whether it need not queue. A player's request may take the next turn early."""
        if urgency is Urgency.AWAITED:
            is_first = urgency not in self._waiting.values()
            return is_first and monotonic() >= self._free_at - self._leeway
        return not self._waiting and monotonic() >= self._free_at

    def _book(self) -> None:
        """Uses up a turn. Little lost time is made up, so a stalled loop releases no burst."""
        self._free_at = max(self._free_at, monotonic() - self._leeway) + self._gap

    async def _call_each(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._free_at - monotonic())
            if self._waiting and monotonic() >= self._shut_until:
                most_urgent = min(self._waiting, key=self._waiting.__getitem__)
                called = next(iter(self._waiting)) if next(self._is_oldests_turn) else most_urgent
                del self._waiting[called]
                self._book()
                called.set()


def pace(http: HTTPClient, share: float) -> None:
    """Spaces out the bot's requests. Shard processes each take their `share` of the limit.

    Replies to interactions are exempt from the limit, and do not come this way.
    """
    send, turns = http.request, _Turns(1 / (REQUESTS_PER_SECOND * share))

    async def send_in_turn(route: Route, **options: Any) -> Any:
        tries = 0
        while True:
            tries += 1
            await turns.take(_urgency.get())
            try:
                return await send(route, raise_for_status=raise_slowdown, **options)
            except Slowdown as slowdown:
                slowed = "every request" if slowdown.is_global else route.key
                log.warning("Discord has paused %s for %.1f s", slowed, slowdown.retry_after)
                if slowdown.is_global:
                    turns.shut_for(slowdown.retry_after)
                if slowdown.is_long or tries == TRIES:
                    raise
                await asyncio.sleep(slowdown.retry_after)
            for file in options.get("files") or ():
                file.reset()

    http.request = send_in_turn  # type: ignore[method-assign]
