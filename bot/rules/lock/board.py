"""All that a player is shown about their attempt."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.rules.lock.attempt import Attempt
from bot.rules.streaks import Streak
from bot.rules.time import Duration, Instant


class News(Enum):
    """What has just happened."""

    NONE = auto()
    OPENED_INSTEAD = auto()  # a guess came before the clues were seen
    WRONG_TRY = auto()


@dataclass(frozen=True, slots=True)
class DailyProgress:
    streak: Streak
    next_puzzle_at: Instant
    rank: tuple[int, int] | None  # their place, and how many have solved it in this server


@dataclass(frozen=True, slots=True)
class LockBoard:
    attempt: Attempt
    now: Instant
    news: News = News.NONE
    progress: DailyProgress | None = None  # once a dated lock is over
    best: Duration | None = None  # their best practice time at this tier, without hints
