"""A player's record."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.days import Day
from bot.core.themes import Theme
from bot.core.time import Duration
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.podiums import Titles
from bot.features.locks.rules.puzzle import Tier
from bot.features.matches.rules.ratings import Outcome, Rating


class Solve(NamedTuple):
    day: Day
    tier: Tier
    duration: Duration | None
    on_time: bool


@dataclass(frozen=True, slots=True)
class Stats:
    name: str
    today: Day
    theme: Theme
    solves: list[Solve]
    streak: Streak
    practice_bests: dict[Tier, Duration]
    duels: Counter[Outcome]
    rating: Rating
    against_viewer: Counter[Outcome]
    hard_solves: Sequence[Solve] = ()
    titles: Titles = Titles()  # noqa: RUF009 (a tuple, so safe to share)
    rush_wins: int = 0
    solo_bests: Mapping[int, int] = field(default_factory=dict)  # by minutes
    round_wins: int = 0

    def times(self, tier: Tier) -> list[Duration]:
        solves = (*self.solves, *self.hard_solves)
        return [s.duration for s in solves if s.tier is tier and s.duration is not None]
