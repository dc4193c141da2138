"""Runs heavy computation in threads, queued by size so that quick work never waits for slow."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar, cast

from bot.core.refusal import Denied, Refusal

Answer = TypeVar("Answer")

KEPT = 64  # cached results
MOST_WAITING = 100  # players; the last is answered well within Discord's fifteen minutes
GIVE_WAY_SECONDS = 0.2  # spare work's pause while players wait; a rush may need 93 locks


class Lane(Enum):
    """A queue with its own threads. They are few, since each takes memory and the GIL."""

    QUICK = auto()  # milliseconds
    SLOW = auto()  # tenths of a second
    LONG = auto()  # seconds
    SPARE = auto()  # work done in advance, which no player is waiting for


class Thinker:
    def __init__(self) -> None:
        self._lanes = {lane: asyncio.Semaphore(2 if lane is Lane.QUICK else 1) for lane in Lane}
        self._players: set[int] = set()
        self._running: dict[Hashable, asyncio.Task[Any]] = {}
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    @property
    def players_waiting(self) -> int:
        return len(self._players)

    async def run(
        self, search: Callable[[], Answer], lane: Lane, user_id: int | None, key: Hashable
    ) -> Answer:
        """Runs a search in its lane. Searches with one `key`, unless None, share a result."""
        if key is None:
            return await self._search(search, lane, user_id)
        if key in self._kept:
            self._kept.move_to_end(key)
            return cast(Answer, self._kept[key])
        if key not in self._running:
            self._admit(user_id)  # outside the task, so that no other player gets this refusal
            self._running[key] = asyncio.create_task(self._search(search, lane, None))
            self._running[key].add_done_callback(partial(self._keep, key, user_id))
        return cast(Answer, await asyncio.shield(self._running[key]))

    @asynccontextmanager
    async def turn(self, lane: Lane, user_id: int | None) -> AsyncIterator[None]:
        """Waits for a place in a lane. Each player may queue only once, which keeps it fair."""
        self._admit(user_id)
        try:
            if lane is Lane.SPARE and self._players:
                await asyncio.sleep(GIVE_WAY_SECONDS)
            async with self._lanes[lane]:
                yield
        finally:
            self._players -= {user_id}

    async def _search(
        self, search: Callable[[], Answer], lane: Lane, user_id: int | None
    ) -> Answer:
        async with self.turn(lane, user_id):
            return await asyncio.to_thread(search)

    def _admit(self, user_id: int | None) -> None:
        """Counts a player as waiting. Refuses if they already are, or if too many are."""
        if user_id in self._players:
            raise Refusal(Denied.STILL_THINKING)
        if user_id:
            if len(self._players) >= MOST_WAITING:
                raise Refusal(Denied.TOO_BUSY)
            self._players.add(user_id)

    def _keep(self, key: Hashable, user_id: int | None, search: asyncio.Task[Any]) -> None:
        self._players -= {user_id}
        del self._running[key]
        if not (search.cancelled() or search.exception()):
            self._kept[key] = search.result()
            if len(self._kept) > KEPT:
                self._kept.popitem(last=False)
