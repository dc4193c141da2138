"""Lets a game's job go on when Discord slows one of its messages."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.core.time import Clock, Instant
from bot.gateway.sweeper import end_of_pause


class Postponed:
    """The steps that must be tried again. The others, and the game's deadlines, do not wait."""

    def __init__(self, now: Clock) -> None:
        self._now = now
        self.until: Instant | None = None

    @contextmanager
    def if_slowed(self) -> Iterator[None]:
        try:
            yield
        except discord.RateLimited as pause:
            ends_at = end_of_pause(pause, self._now())
            self.until = min(ends_at, self.until or ends_at)
