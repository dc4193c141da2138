"""The few players who have chosen a language, in memory, since every interaction asks."""

import asyncio
from contextlib import suppress

from bot.core.time import MINUTE, Instant
from bot.db.database import Database
from bot.features.accounts.store import players

READ_EVERY = MINUTE  # to follow a change made in another shard process
PATIENCE_SECONDS = 1  # a modal cannot be deferred


class ChosenLanguages:
    def __init__(self) -> None:
        self._stored: dict[int, str] = {}
        self._changed: dict[int, str | None] = {}  # here, perhaps too late for the last reading
        self._read_at: Instant = 0
        self._turn = asyncio.Lock()

    async def of(self, db: Database, user_id: int, now: Instant) -> str | None:
        """As last read, if the database is away, so that even an apology is in their language."""
        if self._is_stale(now):
            with suppress(Exception):
                async with asyncio.timeout(PATIENCE_SECONDS), self._turn:
                    if self._is_stale(now):
                        await self._read(db, now)
        return self._changed.get(user_id, self._stored.get(user_id))

    def note(self, user_id: int, chosen: str | None) -> None:
        """Once it is stored."""
        self._changed[user_id] = chosen

    def _is_stale(self, now: Instant) -> bool:
        return abs(now - self._read_at) >= READ_EVERY

    async def _read(self, db: Database, now: Instant) -> None:
        earlier = self._changed.copy()
        async with db.read() as tx:
            self._stored = await players.chosen_languages(tx)
        self._changed, self._read_at = dict(self._changed.items() - earlier.items()), now
