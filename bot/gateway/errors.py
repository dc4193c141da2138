"""The ways in which a request to Discord fails, and what each means for the caller."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import IntEnum

import aiohttp
import discord

from bot.core.refusal import Refusal

# Whatever Discord or the network can cause, as opposed to a bug.
DISCORD_TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, TimeoutError)


class ErrorCode(IntEnum):
    """Those of Discord's error codes that the bot tells apart."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    FORBIDDEN_WORDS = 20031
    TOO_MANY_ROLES = 30005
    DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    NEEDS_2FA = 60003
    THREAD_EXISTS = 160004
    TOO_MANY_THREADS = 160006
    MESSAGE_BLOCKED = 200000
    TITLE_BLOCKED = 200001


@contextmanager
def unless_refused() -> Iterator[None]:
    """Ignores a request that Discord turns down. An error that a retry may cure is still raised."""
    try:
        yield
    except discord.HTTPException as refused:
        if refused.status not in (400, 403, 404):
            raise


@asynccontextmanager
async def undone_if_unseen(undo: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """Undoes what a public reply announces, if Discord refuses that reply or turns it private."""
    try:
        yield
    except Refusal:
        await undo()
        raise
    except discord.HTTPException as refused:
        # After a 5xx, or "already answered" on a retry, the message may be there.
        if refused.status < 500 and refused.code != ErrorCode.ALREADY_ANSWERED:
            await undo()
        raise
