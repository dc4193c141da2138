"""What a dated lock's board shows besides the attempt."""

from enum import Enum, auto

from msgspec import Struct

from bot.core.days import Day
from bot.core.time import Duration, Instant
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.rules.highlights import Highlight
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.leaderboards import Absence
from bot.features.locks.rules.board import LockBoard


class DailyNews(Enum):
    """A notice at the top of a board."""

    POST_IS_OVER = auto()  # the post's date has ended for this player, so today's lock opened
    UNFINISHED = auto()  # an earlier lock, which still counts, opened in place of today's
    REMINDER_SET = auto()


class DailyProgress(Struct, frozen=True):
    """What a player is told and offered once a lock is over."""

    streak: Streak
    next_puzzle_at: Instant  # in the past if they have yet to finish today's daily
    rank: tuple[int, int] | None = None  # their place, and how many have solved it in this server
    absence: Absence | None = None  # why they have no rank
    best_before: Duration | None = None  # their best earlier time at such a lock
    highlight: Highlight | None = None
    midnight_to_confirm: Instant | None = None  # if they are asked whether their zone is right
    unfinished: tuple[Dated, ...] = ()  # the other puzzles of the same date
    reminder_hour: int | None = None
    offers_reminder: bool = False  # they have none, and their DMs are not known to be closed
    post_channel_id: int | None = None  # where this server's daily post goes


class DailyBoard(LockBoard, frozen=True, kw_only=True):
    progress: DailyProgress | None = None  # once the lock is over
    today: Day | None = None  # the player's date, if the board has just been opened
