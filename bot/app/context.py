"""The `App`: the database, clock, settings and shared state that every use case is handed."""

import asyncio
import hmac
import random
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cached_property, partial
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct, field

from bot.app.chosen_languages import ChosenLanguages
from bot.app.feature import Feature
from bot.app.thinking import Lane, Thinker
from bot.core.allowance import Allowance, for_making, for_starts
from bot.core.config import Settings
from bot.core.scoring import Scored
from bot.core.time import Clock, Instant
from bot.db.database import Database, Transaction

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")
Extension = TypeVar("Extension")


class App(Struct, frozen=True, dict=True):
    settings: Settings
    db: Database
    now: Clock
    rng: random.Random
    secret: str  # random, made at the first start and stored in the database
    features: Sequence[Feature["App"]]
    starts: Allowance = field(default_factory=for_starts)
    makes: Allowance = field(default_factory=for_making)
    chosen_languages: ChosenLanguages = field(default_factory=ChosenLanguages)
    # However many large jobs there are, a player's move queues behind only one batch.
    batch_turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    being_erased: set[int] = field(default_factory=set)  # the ids of servers
    journal_turn: asyncio.Lock = field(default_factory=asyncio.Lock)  # guards the journal's file
    is_replaying: bool = False  # the journal is being replayed, so nothing is added to it
    _long_read_turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    _thinking: Thinker = field(default_factory=Thinker)

    def __repr__(self) -> str:
        return "App()"  # its fields would show the secret

    @cached_property
    def _extensions(self) -> dict[type, list[Any]]:
        return {}

    def extensions(self, kind: type[Extension]) -> list[Extension]:
        """The features' extensions of this type, in the order of the features."""
        if kind not in self._extensions:
            given = (each for feature in self.features for each in feature.extensions)
            self._extensions[kind] = [each for each in given if isinstance(each, kind)]
        return self._extensions[kind]

    async def think(
        self,
        search: Callable[[*Arguments], Answer],
        *args: *Arguments,
        lane: Lane = Lane.QUICK,
        user_id: int | None = None,
        keep: bool = False,
    ) -> Answer:
        """Runs heavy computation in a thread. It is refused if this player has some under way.

        With `keep` the result is cached, and an identical call waits for it or reuses it.
        """
        key = (search, args) if keep else None
        return await self._thinking.run(partial(search, *args), lane, user_id, key)

    @property
    def players_waiting(self) -> int:
        """How many have a computation queued or under way."""
        return self._thinking.players_waiting

    async def check_help(self, user_id: int, rows: Sequence[Scored]) -> None:
        """Refuses a solver's help with these rows, if a game ranks this player on them."""
        for feature in self.features:
            await feature.check_help(self, user_id, rows)

    def long_task(self, user_id: int) -> AbstractAsyncContextManager[None]:
        """Queues as a long computation does, for work that also reads the database."""
        return self._thinking.turn(Lane.LONG, user_id)

    @asynccontextmanager
    async def long_read(self) -> AsyncIterator[Transaction]:
        """A read that may take seconds. They take turns, so that a reader is left for play."""
        async with self._long_read_turn, self.db.read() as tx:
            yield tx

    def digest(self, *parts: object) -> str:
        """A hash of the parts, keyed with the install's secret."""
        return keyed_hash(self.secret, *parts)

    def derived_id(self, *parts: object) -> int:
        """A keyed hash as a number of 60 bits, for an id that must come out the same each time."""
        return int(self.digest(*parts)[:15], 16)

    def seal(self, user_id: int, *shown: object) -> str:
        """A short keyed hash of what a player's screen shows, to notice a press on an old one.

        It goes in a control's id, and gives away nothing of what was hashed.
        """
        return self.digest("seal", user_id, *shown)[:8]

    def new_id(self) -> int:
        """A random id for a new row, so that none is reused and no database needs a sequence."""
        return self.rng.randrange(1 << 32, 1 << 62)


def keyed_hash(secret: str, *parts: object) -> str:
    """A hash of the parts that only someone who has the secret can make or check."""
    message = ":".join(map(str, ("digest", *parts)))
    return hmac.digest(secret.encode(), message.encode(), "sha256").hex()


def wall_clock() -> Instant:
    return time.time_ns() // 1_000_000
