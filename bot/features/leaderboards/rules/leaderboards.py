"""What a leaderboard's page is made of, and the periods that it can cover."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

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


def view_of(period: Period, day: Day, today: Day, *, has_periods: bool) -> tuple[Period, Day, Span]:
    """The period, the date and the span that a page shows. A `day` overrides the `period`.

    A date that is the viewer's today or yesterday becomes that period, with no date.
    """
    if day in (today, today - 1):
        period, day = Period.TODAY if day == today else Period.YESTERDAY, 0
    if day:
        return period, day, Span(day, day)
    return period, day, period.span(today) if has_periods else ALL_TIME


def spans_holding(day: Day) -> list[Span]:
    """The week, the month and all time: the totals that a day is part of."""
    return [week_of(day), month_of(day), ALL_TIME]


class Result(Struct, frozen=True):
    """An on-time solve of one date's puzzle, as its game scored it."""

    day: Day
    reached_at: Instant
    score: int  # ranks it on its day: higher is better
    points: int  # summed over weeks, months and all time
    duration: Duration | None  # None if it was not timed
    tries: int
    hints: int


class Standing(Struct, frozen=True):
    """A player's total on one leaderboard over one span."""

    leaderboard: str
    span: Span
    score: int
    reached_at: Instant
    detail: int  # a second figure: the number of solves or rated games, or the best streak
    expires_at: Instant | None = None


class Line(Struct, frozen=True):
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
    RESET = auto()
    NOT_COUNTED = auto()  # an admin removed it, or they or the bot were not here
    LATE = auto()
    EARLIER_DAY = auto()
    LATER_DAY = auto()

    @property
    def is_private(self) -> bool:
        """Whether only the player themselves may be told this reason."""
        return self not in (Why.LATE, Why.EARLIER_DAY, Why.LATER_DAY)


class Absence(NamedTuple):
    """Why a player is not on a leaderboard, and which of their solves that is about."""

    why: Why
    day: Day = 0  # of the solve
    puzzle_id: int = 0  # set if the solve can still be counted in this server


class Page(Struct, frozen=True):
    """One page of a leaderboard, as one viewer sees it."""

    leaderboard: str
    period: Period
    span: Span
    number: int  # from 0
    players: int
    lines: list[Line]
    own: Line | None  # the viewer's line, even if it is on another page
    ended: Line | None = None  # the viewer's best streak, if their current one is over
    absence: Absence | None = None  # why the viewer has no line
    day: Day = 0  # set if it shows one date that is neither the viewer's today nor yesterday
    is_open: bool = False  # it is a week or a month of dailies that has yet to close
    podium: Podium | None = None  # of such a week or month, once it has closed
    shares_places: bool = False  # equal scores have the same rank

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE_SIZE))
