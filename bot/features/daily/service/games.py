"""What every puzzle of a date has in common: one attempt a player, which counts if it is on time.

A feature adds one by listing a `DatedGame` among its extensions.
"""

from abc import ABC, abstractmethod
from typing import Protocol

from bot.app.context import App
from bot.core.days import Day, Span, live_days
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.archive import Progress
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.rules.faults import DailyFault
from bot.features.leaderboards.rules.leaderboards import Result


class DatedAttempt(Protocol):
    @property
    def day(self) -> Day | None: ...
    @property
    def over(self) -> bool: ...
    @property
    def solved_at(self) -> Instant | None: ...
    @property
    def result(self) -> Result | None: ...
    def on_time_at(self, now: Instant) -> bool: ...


class DatedGame(ABC):
    kind: Dated

    @abstractmethod
    async def open(self, app: App, who: Caller, day: Day) -> object:
        """Opens this date's puzzle, and gives the board for its cog to show."""

    @abstractmethod
    async def find(self, tx: Transaction, user_id: int, day: Day) -> DatedAttempt | None: ...

    @abstractmethod
    async def results(
        self, tx: Transaction, user_id: int, span: Span, since: Instant
    ) -> list[Result]:
        """Their results on these dates, less any whose deadline had passed by `since`."""

    @abstractmethod
    async def last_solved(self, tx: Transaction, user_id: int, span: Span) -> DatedAttempt | None:
        """Of the puzzles of these dates, the one solved most recently."""

    @abstractmethod
    async def progress(self, tx: Transaction, user_id: int) -> dict[Day, Progress]:
        """How far they have got with each date that they have opened."""

    @abstractmethod
    async def extend(
        self, tx: Transaction, user_id: int, day: Day, midnight: Instant, now: Instant
    ) -> None:
        """Moves an attempt's deadline to suit a new time zone, in which its date ends then."""


def dated_games(app: App) -> dict[Dated, DatedGame]:
    return {game.kind: game for game in app.extensions(DatedGame)}  # type: ignore[type-abstract]


def check_day(day: Day, now: Instant) -> None:
    """Refuses a date that has no puzzle yet, anywhere on earth."""
    if not 1 <= day < live_days(now).stop:
        raise Refusal(DailyFault.NO_SUCH_DAY if day < 1 else DailyFault.FUTURE_DAY)
