"""Keeps to each route's own rate limit, in place of discord.py's `Ratelimit`.

When a limit takes minutes to reset, as it does for making threads, discord.py either refuses
requests that are still allowed or holds back the answer to the last allowed one until the reset.
"""

import asyncio
from collections.abc import Callable
from datetime import datetime
from time import monotonic
from typing import Any, cast

import aiohttp
import discord
from discord.http import HTTPClient, Route

from bot.gateway import edits
from bot.gateway.pacing import Slowdown

LONGEST_WAIT_SECONDS = 10  # a longer wait is raised, so that the caller can tell its players
FORGOTTEN_AFTER_SECONDS = 60
NEW_THREAD = "POST /channels/{channel_id}/threads"  # a forum's post too


class Bucket:
    """One route in one channel or server. Its requests go one at a time, so its count is exact."""

    def __init__(self) -> None:
        self.remaining = 1
        self._resets_at = monotonic()
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._turn.acquire()
        except TimeoutError:  # waiting on would tie up a slot that other jobs need
            raise discord.RateLimited(LONGEST_WAIT_SECONDS) from None
        try:
            wait = 0 if self.remaining else self._resets_at - monotonic()
            if wait > LONGEST_WAIT_SECONDS:
                raise discord.RateLimited(wait)
            if wait > 0:
                await asyncio.sleep(wait)
        except BaseException:
            self._turn.release()
            raise

    async def __aexit__(self, _: object, error: object, __: object) -> None:
        if isinstance(error, Slowdown) and not error.is_of_one_message:
            self.remaining, self._resets_at = 0, monotonic() + error.retry_after
        self._turn.release()

    def update(self, response: aiohttp.ClientResponse, **_: object) -> None:
        self.remaining = int(response.headers["X-RateLimit-Remaining"])
        self._resets_at = monotonic() + float(response.headers.get("X-RateLimit-Reset-After", 1))

    def is_inactive(self) -> bool:
        return not self._turn.locked() and monotonic() > self._resets_at + FORGOTTEN_AFTER_SECONDS


async def _unrepeated(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Raises the failures after which discord.py would repeat a request that may have arrived."""
    try:
        response = await send(request)
    except OSError as lost:
        raise aiohttp.ClientConnectionError(repr(lost)) from lost
    if response.status >= 500:
        response.release()
        raise discord.DiscordServerError(response, response.reason)
    return response


def use_buckets(http: HTTPClient, now: Callable[[], datetime]) -> None:
    """Makes discord.py use `Bucket`, and keep edits within the limits in `edits.py`."""
    send, edit_limits, tidied_at = http.request, edits.Edits(now), monotonic()

    async def send_within_limits(route: Route, **options: Any) -> Any:
        if route.key == NEW_THREAD:  # it takes no nonce, so a repeat would make a second
            options["middlewares"] = [_unrepeated]
        if route.key != edits.ROUTE:
            return await send(route, **options)
        async with edit_limits.turn(route):
            return await send(route, **options)

    def bucket(key: str) -> Any:
        nonlocal tidied_at
        if key not in http._buckets:
            # Tidying walks every bucket, and each reminder's DM adds one, so do it seldom.
            if monotonic() > tidied_at + FORGOTTEN_AFTER_SECONDS:
                http._try_clear_expired_ratelimits()
                tidied_at = monotonic()
            http._buckets[key] = cast(Any, Bucket())
        return http._buckets[key]

    http.request = send_within_limits  # type: ignore[method-assign]
    http.get_ratelimit = bucket  # type: ignore[method-assign]
