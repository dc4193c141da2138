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
        self._chosen: dict[int, str] = {}
        self._meanwhile: dict[int, str | None] = {}  # choices that a read under way may miss
        self._read_at: Instant | None = None
        self._turn = asyncio.Lock()

    async def of(
        self, read: Reader, user_id: int, now: Instant, *, is_alone: bool = False
    ) -> str | None:
        """A player's chosen language. If the database cannot be read, the cached one is used.

        A process that `is_alone` notes every change, and so reads only once.
        """
        if self._is_stale(now, is_alone):
            with suppress(Exception):
                async with asyncio.timeout(PATIENCE_SECONDS), self._turn:
                    if self._is_stale(now, is_alone):
                        await self._read(read, now)
        return self._chosen.get(user_id)

    def note(self, user_id: int, chosen: str | None) -> None:
        """Updates the cache with a choice that has just been stored."""
        if self._turn.locked():
            self._meanwhile[user_id] = chosen
        if chosen:
            self._chosen[user_id] = chosen
        else:
            self._chosen.pop(user_id, None)

    def _is_stale(self, now: Instant, is_alone: bool) -> bool:
        return self._read_at is None or (not is_alone and abs(now - self._read_at) >= READ_EVERY)

    async def _read(self, read: Reader, now: Instant) -> None:
        self._meanwhile.clear()
        self._chosen, self._read_at = await read(), now
        for user_id, chosen in [*self._meanwhile.items()]:
            self.note(user_id, chosen)
        self._meanwhile.clear()
