"""Keeps under Discord's global rate limit, which discord.py only reacts to."""

import asyncio

import aiohttp

REQUESTS_A_SECOND = 45  # Discord allows 50; the rest absorbs jitter
EXEMPT = ("/interactions/", "/webhooks/")


def paced(share: float) -> aiohttp.TraceConfig:
    """Spaces out requests, retries too. Shard processes each take their `share` of the limit."""
    gap = 1 / (REQUESTS_A_SECOND * share)
    turn = asyncio.Lock()
    last = 0.0

    async def wait_turn(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        nonlocal last
        if any(part in request.url.path for part in EXEMPT):
            return
        clock = asyncio.get_running_loop().time
        async with turn:
            # Booked one at a time, so that a stalled loop does not release a burst.
            last = max(last + gap, clock() - gap)
            await asyncio.sleep(last - clock())

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_turn)
    return trace
