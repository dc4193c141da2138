"""All that a player is shown about their attempt at a lock.

The dial is the code that they have keyed in so far, which the Unlock button tries. A mode is a kind
of lock, such as daily or rush: see `LockMode`.
"""

from enum import Enum, auto

from msgspec import Struct

from bot.core.time import Duration, Instant
from bot.features.locks.rules.attempt import Attempt


class News(Enum):
    """What has just happened. A mode may have an enum of its own for other news."""

    NONE = auto()
    OPENED_INSTEAD = auto()  # a guess came before the clues were seen
    HINT = auto()
    STALE = auto()  # the message pressed was out of date, so nothing was spent
    NO_ROOM = auto()  # the digit pressed is on the dial already, or the dial is full


class LockBoard(Struct, frozen=True):
    """An attempt, ready to be drawn. Each mode has a subclass, with whatever else it shows."""

    attempt: Attempt
    now: Instant
    news: Enum = News.NONE
    wheels: bool = False  # the player sets each digit from a select menu, not from the keypad
    # A keyed hash of the dial. Unlock's id carries it, so that a press on an out-of-date board can
    # be noticed without putting a code in an id.
    seal: str = ""
    twist_is_new: bool = False  # they have met no other lock with its twist
    for_a_beginner: bool = False  # it offers the lessons


class PracticeBoard(LockBoard, frozen=True, kw_only=True):
    best: Duration | None = None  # their best unaided time at this tier or twist, once it is over
