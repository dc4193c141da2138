"""When a week or a month closes, and who is on its podium: its top three at the daily."""

from collections.abc import Iterable, Mapping
from datetime import tzinfo
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot.core.days import EXTRA_HOUR, Day, end_of
from bot.core.time import Instant

PLACES = 3
MOST_LEADERS = 100  # considered for a podium, since some may have left, be staff or be tied
NEWS_FOR = 7  # days after its period for which a podium may still go on a daily post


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
    IS_PINGED = auto()
    NEEDS_2FA = auto()
    NOT_MADE = auto()


class Eligibility(Enum):
    """Whether a leading player can be champion, going by what Discord says of them."""

    GONE = auto()  # they have left the server
    STAFF = auto()  # in a server whose staff cannot be champion
    ELIGIBLE = auto()


class Leader(NamedTuple):
    """A leading player, with the points that they had when a period closed."""

    user_id: int
    name: str
    points: int
    reached_at: Instant


class Place(NamedTuple):
    place: int
    user_id: int
    name: str
    points: int
    titled: bool  # they are a champion of this period


class Podium(NamedTuple):
    first: Day
    last: Day
    places: tuple[Place, ...]  # less anyone deleted or hidden since

    @property
    def is_a_week(self) -> bool:
        return is_a_week(self.first, self.last)

    @property
    def champions(self) -> list[Place]:
        return [place for place in self.places if place.titled]


class Titles(NamedTuple):
    """How many weeks and months a player has been champion of."""

    weeks: int = 0
    months: int = 0


class Crown(NamedTuple):
    """The champion's role, as given to one member."""

    role_id: int
    user_id: int


def is_a_week(first: Day, last: Day) -> bool:
    return last - first == 6


def places_of(
    leaders: Iterable[Leader], eligibility: Mapping[int, Eligibility], *, sharing: bool
) -> list[Place]:
    """The top three, and the champions even if staff have pushed them further down.

    A leader who is not in `eligibility` is eligible. With `sharing`, equal points share a place.
    """
    here = (leader for leader in leaders if eligibility.get(leader.user_id) is not Eligibility.GONE)
    ranked = sorted(here, key=lambda leader: (-leader.points, leader.reached_at, leader.user_id))
    places, rank, is_won = list[Place](), 1, False
    for _, group in groupby(ranked, lambda leader: leader.points if sharing else leader):
        equals = [
            Place(rank, user_id, name, points, eligibility.get(user_id) is not Eligibility.STAFF)
            for user_id, name, points, _ in group
        ]
        places += [place._replace(titled=False) for place in equals] if is_won else equals
        rank, is_won = rank + len(equals), is_won or any(place.titled for place in equals)
    return [place for place in places if place.place <= PLACES or place.titled]


def closes_at(last: Day, zones: Iterable[tzinfo]) -> Instant:
    """When a period closes: once its last daily can be on time in none of these zones."""
    return max(end_of(last, zone) for zone in zones) + EXTRA_HOUR
