"""What a dated lock's board shows besides the attempt."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.core.days import Day
from bot.core.time import Instant
from bot.features.daily.rules.highlights import Highlight
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.leaderboards import Absence
from bot.features.locks.rules.board import LockBoard


class DailyNews(Enum):
    POST_IS_OVER = auto()  # for this player, so Play opened their today
    UNFINISHED = auto()  # an earlier lock, which still counts, opened in place of today's
    REMINDER_SET = auto()


@dataclass(frozen=True, slots=True)
class DailyProgress:
    streak: Streak
    next_puzzle_at: Instant
    rank: tuple[int, int] | None = None  # their place, and how many have solved it in this server
    absence: Absence | None = None  # why they have no rank
    highlight: Highlight | None = None
    day_ends_at: Instant | None = None  # until they have chosen or accepted their zone
    hard_waits: bool = False  # they have yet to finish this date's hard lock
    reminder_at: int | None = None  # the hour of their reminder
    wants_reminder: bool = False  # they have none, and one could reach them
    guild_id: int | None = None  # where it is shown
    post_channel_id: int | None = None  # that server's


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyBoard(LockBoard):
    progress: DailyProgress | None = None  # once it is over
    today: Day | None = None  # theirs, on a board that has just been opened
