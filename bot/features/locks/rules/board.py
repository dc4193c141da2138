"""All that a player is shown about their attempt."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.core.time import Duration, Instant
from bot.features.locks.rules.attempt import Attempt


class News(Enum):
    """What has just happened. A mode may have an enum of its own for other news."""

    NONE = auto()
    OPENED_INSTEAD = auto()  # a guess came before the clues were seen
    HINT = auto()
    STALE = auto()  # the message pressed was out of date, so nothing was spent
    NO_ROOM = auto()  # for the digit pressed


@dataclass(frozen=True, slots=True)
class LockBoard:
    """Each mode has a subclass, with whatever else it shows."""

    attempt: Attempt
    now: Instant
    news: Enum = News.NONE
    wheels: bool = False  # in place of the keypad
    seal: str = ""  # a keyed hash of the digits set, which a button's id must not hold


@dataclass(frozen=True, slots=True, kw_only=True)
class PracticeBoard(LockBoard):
    best: Duration | None = None  # their best unaided time at this tier, once it is over
