"""Why something to do with a dated lock is refused."""

from enum import Enum, auto


class DailyFault(Enum):
    NO_SUCH_DAY = auto()
    FUTURE_DAY = auto()
    SHARED_ALREADY = auto()
    ALL_SOLVED = auto()
    LIVE_DAILY_PASTED = auto()
    OWN_LOCK_PASTED = auto()
    NO_DISCUSSION = auto()
    DISCUSSION_CLOSED = auto()
    THREADS_SLOWED = auto()
    NOWHERE_TO_SHARE = auto()
