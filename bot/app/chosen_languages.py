"""A cache of the languages that players have chosen, since every interaction needs one."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.core.time import MINUTE, Instant

READ_EVERY = MINUTE  # to follow a change made in another shard process
PATIENCE_SECONDS = 1  # for the database: an answer that opens a modal cannot be deferred

Reader = Callable[[], Awaitable[dict[int, str]]]  # gives every stored choice, by player


class ChosenLanguages:
    def __init__(self) -> None:
        self._stored: dict[int, str] = {}
        self._changed: dict[int, str | None] = {}  # in this process, since the last read began
        self._read_at: Instant = 0
        self._turn = asyncio.Lock()

    async def of(self, read: Reader, user_id: int, now: Instant) -> str | None:
        """A player's chosen language. If the database cannot be read, the cached one is used."""
        if self._is_stale(now):
            with suppress(Exception):
                async with asyncio.timeout(PATIENCE_SECONDS), self._turn:
                    if self._is_stale(now):
                        await self._read(read, now)
        return self._changed.get(user_id, self._stored.get(user_id))

    def note(self, user_id: int, chosen: str | None) -> None:
        """Updates the cache with a choice that has just been stored."""
        self._changed[user_id] = chosen

    def _is_stale(self, now: Instant) -> bool:
        return abs(now - self._read_at) >= READ_EVERY

    async def _read(self, read: Reader, now: Instant) -> None:
        earlier = self._changed.copy()
        self._stored = await read()
        self._changed, self._read_at = dict(self._changed.items() - earlier.items()), now
