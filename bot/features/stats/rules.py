"""A player's record."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.rules.days import Day
from bot.rules.lock.puzzle import Tier
from bot.rules.podiums import Titles
from bot.rules.ratings import Outcome, Rating
from bot.rules.streaks import Streak
from bot.rules.themes import Theme
from bot.rules.time import Duration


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
