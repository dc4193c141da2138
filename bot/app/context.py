"""What every service works with."""

import asyncio
import hmac
import random
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar, TypeVarTuple

from bot.app.chosen_languages import ChosenLanguages
from bot.app.feature import Feature
from bot.app.thinking import Lane, Thinker
from bot.core.allowance import Allowance
from bot.core.config import Settings
from bot.core.time import Clock, Instant
from bot.db.database import Database

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")
Extension = TypeVar("Extension")


@dataclass(frozen=True, repr=False)  # a repr would print the secret
class App:
    settings: Settings
    db: Database
    now: Clock
    rng: random.Random
    secret: str
    features: Sequence[Feature["App"]]
    starts: Allowance = field(default_factory=Allowance, kw_only=True)
    chosen_languages: ChosenLanguages = field(default_factory=ChosenLanguages, kw_only=True)
    # However many large jobs there are, a player's move queues behind only one batch.
    batch_turn: asyncio.Lock = field(default_factory=asyncio.Lock, kw_only=True)
    being_erased: set[int] = field(default_factory=set, kw_only=True)  # servers
    journal_turn: asyncio.Lock = field(default_factory=asyncio.Lock, kw_only=True)  # at its file
    is_replaying: bool = field(default=False, kw_only=True)  # the journal, which then takes no more
    _thinking: Thinker = field(default_factory=Thinker)

    def extensions(self, kind: type[Extension]) -> list[Extension]:
        """The features' extensions of this type, in the order of the features."""
        given = (each for feature in self.features for each in feature.extensions)
        return [each for each in given if isinstance(each, kind)]

    async def think(
        self,
        search: Callable[[*Arguments], Answer],
        *args: *Arguments,
        lane: Lane = Lane.QUICK,
        user_id: int | None = None,
        keep: bool = False,
    ) -> Answer:
        """Runs a search off the event loop. It is refused if this player has one under way.

        With `keep`, the same search made again waits for this answer, or reuses it.
        """
        key = (search, args) if keep else None
        return await self._thinking.run(partial(search, *args), lane, user_id, key)

    def long_task(self, user_id: int) -> AbstractAsyncContextManager[None]:
        """Queues and refuses as a long search does, for work that also reads the database."""
        return self._thinking.turn(Lane.LONG, user_id)

    def digest(self, *parts: object) -> str:
        return keyed_hash(self.secret, *parts)

    def new_id(self) -> int:
        """Random, so that no id is ever used again and no database needs a sequence."""
        return self.rng.randrange(1 << 32, 1 << 62)


def keyed_hash(secret: str, *parts: object) -> str:
    """It can be matched again, but names nobody."""
    message = ":".join(map(str, ("digest", *parts)))
    return hmac.new(secret.encode(), message.encode(), "sha256").hexdigest()


def wall_clock() -> Instant:
    return time.time_ns() // 1_000_000
