"""Streaks. They are never stored, but counted from the days solved.

Each week of a streak earns a freeze, which is spent to cover one missed day. An excused day, such
as one on which the bot was down, may be missed for nothing.
"""

from collections.abc import Container, Iterable
from collections.abc import Set as AbstractSet
from itertools import count

from msgspec import Struct

from bot.core.days import Day

STREAKS, BEST_STREAKS = "streaks", "best streaks"  # the names of their leaderboards
FREEZE_EVERY = 7
MOST_FREEZES = 2


class Streak(Struct, frozen=True):
    current: int = 0
    best: int = 0
    freezes: int = 0
    frozen: tuple[Day, ...] = ()  # the days on which a freeze was spent
    best_on: Day = 0  # when the best was first reached
    latest: Day = 0  # the last day solved
    last_chance: Day = 0  # if no more is solved, the streak ends with this day
    earned_on: Day = 0  # when a freeze was last gained


def _extend(current: int, freezes: int) -> tuple[int, int]:
    """The streak and the freezes after one more day solved."""
    earned = (current + 1) % FREEZE_EVERY == 0
    return current + 1, min(MOST_FREEZES, freezes + earned)


def count_streak(solved: AbstractSet[Day], open_from: Day, excused: Container[Day]) -> Streak:
    """Counts a streak. Each day missed before `open_from` costs a freeze, or else the streak."""
    current = best = best_on = freezes = last_chance = earned_on = 0
    frozen = []
    latest = max(solved, default=0)
    for day in range(min([open_from, *solved]), max(open_from, latest) + 1):
        if day == open_from:
            last_chance = _first_break(solved, day, excused, current, freezes)
        if day in solved:
            held = freezes
            current, freezes = _extend(current, freezes)
            earned_on = day if freezes > held else earned_on
            if current > best:
                best, best_on = current, day
        elif day >= open_from or day in excused:
            continue
        elif freezes:
            freezes -= 1
            frozen.append(day)
        else:
            current = 0
    return Streak(current, best, freezes, tuple(frozen), best_on, latest, last_chance, earned_on)


def _first_break(
    solved: Container[Day], start: Day, excused: Container[Day], current: int, freezes: int
) -> Day:
    """The first day from `start` that would end the streak, if no more were solved."""
    for day in count(start):
        if day in solved:
            current, freezes = _extend(current, freezes)
        elif day not in excused:
            if not freezes:
                break
            freezes -= 1
    return day


def server_streak(latest_first: Iterable[Day], through: Day, excused: Container[Day]) -> int:
    """Days in a row, ending with `through`, on which someone solved."""
    streak = 0
    for day in latest_first:
        if any(missed not in excused for missed in range(day + 1, through + 1)):
            break
        streak, through = streak + 1, day - 1
    return streak
