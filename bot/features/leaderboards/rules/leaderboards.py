"""What a leaderboard's page is made of, and the days that it covers."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.core.days import ALL_TIME, Day, Span, month_of, week_of
from bot.core.time import Duration, Instant
from bot.features.leaderboards.rules.podiums import Podium

PAGE_SIZE = 10
DAILY = "daily"  # the leaderboard that is shown first, and that podiums are counted from


class LeaderboardFault(Enum):
    NO_RESULT = auto()
    NOT_BARRED = auto()


class Period(StrEnum):
    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    LAST_WEEK = "last week"
    MONTH = "month"
    LAST_MONTH = "last month"
    ALL_TIME = "all time"

    @property
    def is_past(self) -> bool:
        return self in (Period.YESTERDAY, Period.LAST_WEEK, Period.LAST_MONTH)

    def span(self, today: Day) -> Span:
        return {
            Period.TODAY: Span(today, today),
            Period.YESTERDAY: Span(today - 1, today - 1),
            Period.WEEK: week_of(today),
            Period.LAST_WEEK: week_of(today - 7),
            Period.MONTH: month_of(today),
            Period.LAST_MONTH: month_of(month_of(today).first - 1),
            Period.ALL_TIME: ALL_TIME,
        }[self]


def spans_holding(day: Day) -> list[Span]:
    """The week, the month and all time: the totals that a day is part of."""
    return [week_of(day), month_of(day), ALL_TIME]


@dataclass(frozen=True, slots=True)
class Result:
    """An on-time solve of one date's puzzle, as its game scored it."""

    day: Day
    reached_at: Instant
    score: int  # ranks it on its day: higher is better
    points: int  # summed over weeks, months and all time
    duration: Duration | None  # None if it was not timed
    tries: int
    hints: int


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's total on one leaderboard over one span."""

    leaderboard: str
    span: Span
    score: int
    reached_at: Instant
    detail: int  # solves, rated games, or the best streak
    expires_at: Instant | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A row of a leaderboard."""

    rank: int
    user_id: int
    name: str
    entry: Result | Standing


class Why(Enum):
    """Why someone is not on a leaderboard."""

    HIDDEN = auto()
    BARRED = auto()
    NOT_PLAYED_HERE = auto()
    NO_BOT = auto()  # the server has only its commands
    RESET = auto()
    NOT_COUNTED = auto()  # an admin removed it, or they or the bot were not here
    LATE = auto()
    EARLIER_DAY = auto()
    LATER_DAY = auto()

    @property
    def is_private(self) -> bool:
        return self not in (Why.LATE, Why.EARLIER_DAY, Why.LATER_DAY)


class Absence(NamedTuple):
    why: Why
    day: Day = 0  # of the solve in question
    puzzle_id: int = 0  # of a solve that they can still have counted here


@dataclass(frozen=True, slots=True)
class Page:
    leaderboard: str
    period: Period
    span: Span
    number: int  # from 0
    players: int
    lines: list[Line]
    own: Line | None  # the viewer's, wherever it is
    ended: Line | None = None  # the viewer's best streak, if their current one is over
    absence: Absence | None = None  # the viewer's
    day: Day = 0  # the one that it shows, if no period names that for the viewer
    is_open: bool = False  # a week or month of dailies that has yet to close
    podium: Podium | None = None  # if it has
    shares_places: bool = False  # between equal scores

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE_SIZE))
