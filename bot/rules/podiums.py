"""When a week or a month closes, and who stands on its podium."""

from collections.abc import Iterable
from datetime import tzinfo
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.days import EXTRA_HOUR, Day, end_of
from bot.rules.time import Instant

PLACES = 3
LEADERS_NOTED = 25  # at the close, in case some turn out to have left or to be staff
NEWS_FOR = 7  # days, after which no post carries it


class RoleFault(Enum):
    """Why a role cannot be the champion's."""

    GONE = auto()
    NOT_ASSIGNABLE = auto()
    MODERATES = auto()
    OUTRANKS = auto()
    BEYOND_THE_ADMIN = auto()
    ADMIN_CHANGED = auto()
    BOT_LACKS_PERMISSION = auto()
    ABOVE_THE_BOT = auto()


class Place(NamedTuple):
    place: int
    user_id: int
    name: str
    points: int
    titled: bool


class Podium(NamedTuple):
    first: Day
    last: Day
    places: tuple[Place, ...]  # less anyone deleted, hidden or barred since

    @property
    def is_a_week(self) -> bool:
        return is_a_week(self.first, self.last)

    @property
    def champion(self) -> Place | None:
        return next((place for place in self.places if place.titled), None)


class Titles(NamedTuple):
    weeks: int = 0
    months: int = 0


class Crown(NamedTuple):
    """A role on a member."""

    role_id: int
    user_id: int


def is_a_week(first: Day, last: Day) -> bool:
    return last - first == 6


def closes_at(last: Day, zones: Iterable[tzinfo]) -> Instant:
    return max(end_of(last, zone) for zone in zones) + EXTRA_HOUR
