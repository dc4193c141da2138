"""The one thing that is special about a solve, if anything is."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.core.days import Day
from bot.core.time import SECOND, Duration
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.locks.rules.scoring import Solve

MILESTONES = (10, 30, 50)  # days of a streak; then each hundred, and each year
FEWEST_FOR_A_PERCENTAGE = 5  # of solvers; among fewer, the rank says it better


class Feat(StrEnum):
    FIRST_SOLVE = auto()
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
    if _is_milestone(days):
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


def honour(day: Day, streak: Streak, solves: Sequence[Solve]) -> Highlight | None:
    """What the next post may praise about this day's daily, given all the player's dailies.

    For a best time, the number is the percentage by which it fell.
    """
    [solve] = (each for each in solves if each.day == day)
    others = [each for each in solves if each.on_time and each is not solve]
    if not others:
        return Highlight(Feat.FIRST_SOLVE)
    if streak.latest == day and _is_milestone(streak.current):
        return Highlight(Feat.MILESTONE, streak.current)
    best = min((s.duration for s in others if s.duration and s.variety is solve.variety), default=0)
    if solve.duration and solve.duration // SECOND < best // SECOND:
        return Highlight(Feat.PERSONAL_BEST, 100 - 100 * solve.duration // best)
    return None


def _is_milestone(days: int) -> bool:
    return days > 0 and (days in MILESTONES or days % 100 == 0 or days % 365 == 0)
