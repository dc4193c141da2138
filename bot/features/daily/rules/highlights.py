"""The one thing that is special about a solve, if anything is."""

from enum import Enum, auto
from typing import NamedTuple

from bot.core.time import SECOND, Duration
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.leaderboards import Result

MILESTONES = (10, 30, 50)  # days of a streak; then each hundred, and each year
FEWEST_FOR_A_PERCENTAGE = 5  # of solvers; among fewer, the rank says it better


class Feat(Enum):
    MILESTONE = auto()
    FREEZE_SPENT = auto()
    PERSONAL_BEST = auto()
    FREEZE_EARNED = auto()
    FASTER_THAN = auto()


class Highlight(NamedTuple):
    feat: Feat
    number: int = 0  # the streak's days, the old best time, or the percentage beaten


def highlight(
    result: Result,
    streak: Streak | None,
    best_before: Duration | None,
    rank: tuple[int, int] | None,
) -> Highlight | None:
    """The rarest feat of this solve. `streak` is None for a hard lock, which has no streaks."""
    time = None if result.hints else result.duration
    streak = streak if streak and streak.latest == result.day else Streak()
    days = streak.current
    if days and (days in MILESTONES or days % 100 == 0 or days % 365 == 0):
        return Highlight(Feat.MILESTONE, days)
    if days > 1 and result.day - 1 in streak.frozen:
        return Highlight(Feat.FREEZE_SPENT)
    if time and best_before and time // SECOND < best_before // SECOND:
        return Highlight(Feat.PERSONAL_BEST, best_before)
    if streak.earned_on == result.day:
        return Highlight(Feat.FREEZE_EARNED)
    if time and rank and rank[1] >= FEWEST_FOR_A_PERCENTAGE:
        place, solvers = rank
        beaten = 100 * (solvers - place) // solvers
        return Highlight(Feat.FASTER_THAN, beaten) if beaten >= 50 else None
    return None
