"""All that a player is shown about their attempt."""

from enum import Enum, auto

from msgspec import Struct

from bot.core.time import Instant
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily_pegs.rules.attempt import PegsAttempt
from bot.features.leaderboards.rules.leaderboards import Absence


class PegsNews(Enum):
    """A notice at the top of a board."""

    POST_IS_OVER = auto()  # the post's date has ended for this player, so today's opened
    UNFINISHED = auto()  # an earlier one, which still counts, opened in place of today's
    STALE = auto()  # the message pressed was out of date, so no guess was spent


class PegsBoard(Struct, frozen=True):
    attempt: PegsAttempt
    now: Instant
    news: PegsNews | None = None
    # The rest are for a board that is over.
    rank: tuple[int, int] | None = None  # their place, and how many have cracked it in this server
    absence: Absence | None = None  # why they have no rank
    unfinished: Dated | None = None  # a lock of the same date
