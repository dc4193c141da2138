"""A month or a year of past puzzles, with how far one player has got with each."""

from enum import Enum, auto

from msgspec import Struct

from bot.core.days import Day
from bot.features.daily.rules.dated_locks import Dated


class Progress(Enum):
    UNOPENED = auto()
    OPENED = auto()
    GAVE_UP = auto()
    FAILED = auto()  # the guesses ran out
    SOLVED = auto()


class ArchiveMonth(Struct, frozen=True):
    days: dict[Day, Progress]  # up to today
    today: Day
    next_unsolved: Day | None
    kind: Dated
    twisted: range  # the dates whose hard locks follow the week of twists


class ArchiveYear(Struct, frozen=True):
    months: list[ArchiveMonth]  # those that have begun


class WhichDay(Struct, frozen=True):
    """Two readings of a typed date: "5/3" is either of two, and "5" a date or a puzzle number."""

    one: Day
    other: Day
    other_is_number: bool
    kind: Dated


def next_unsolved(progress: dict[Day, Progress], start: Day, today: Day) -> Day | None:
    """The first unfinished date, working back from `start` and then from yesterday."""
    finished = (Progress.SOLVED, Progress.GAVE_UP, Progress.FAILED)
    order = (*range(min(start, today - 1), 0, -1), *range(today - 1, start, -1))
    return next((day for day in order if progress.get(day) not in finished), None)
