"""All that a player is shown about their attempt."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.core.days import Day
from bot.core.time import Duration, Instant
from bot.features.daily.rules.highlights import Highlight
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.leaderboards import Absence
from bot.features.locks.rules.attempt import Attempt
from bot.features.rush.rules.run import RunStatus


class News(Enum):
    """What has just happened."""

    NONE = auto()
    OPENED_INSTEAD = auto()  # a guess came before the clues were seen
    WRONG_TRY = auto()
    HINT = auto()
    STALE = auto()  # the message pressed was out of date, so nothing was spent
    NO_ROOM = auto()  # for the digit pressed
    POST_IS_OVER = auto()  # for this player, so Play opened their today
    UNFINISHED = auto()  # an earlier lock, which still counts, opened in place of today's
    REMINDER_SET = auto()
    # In a rush:
    SCORED = auto()
    SKIPPED = auto()
    MUST_WAIT = auto()
    TOO_LATE = auto()


@dataclass(frozen=True, slots=True)
class DailyProgress:
    streak: Streak
    next_puzzle_at: Instant
    rank: tuple[int, int] | None  # their place, and how many have solved it in this server
    day_ends_at: Instant | None = None  # until they have chosen or accepted their zone
    absence: Absence | None = None  # why they have no rank
    highlight: Highlight | None = None
    hard_waits: bool = False  # they have yet to finish this date's hard lock
    reminder_at: int | None = None  # the hour of their reminder
    wants_reminder: bool = False  # they have none, and one could reach them
    guild_id: int | None = None  # where it is shown
    post_channel_id: int | None = None  # that server's


@dataclass(frozen=True, slots=True)
class LockBoard:
    attempt: Attempt
    now: Instant
    news: News = News.NONE
    progress: DailyProgress | None = None  # once a dated lock is over
    best: Duration | None = None  # their best unaided time at this tier; if dated, before this
    today: Day | None = None  # theirs, on a board that has just been opened
    wheels: bool = False  # in place of the keypad
    seal: str = ""  # of the digits set, which an id must not hold
    run: RunStatus | None = None  # in a rush
