"""A player's record."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.days import Day
from bot.rules.lock.puzzle import Tier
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

    def times(self, tier: Tier) -> list[Duration]:
        return [s.duration for s in self.solves if s.tier is tier and s.duration is not None]
