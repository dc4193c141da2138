"""A server's settings, and when its daily post is due."""

from dataclasses import dataclass
from datetime import time
from enum import Enum, auto
from zoneinfo import ZoneInfo

from bot.core.days import Day, instant, live_days, today
from bot.core.time import DAY, Instant
from bot.core.zones import load_zone

KEPT_AFTER_REMOVAL = 30 * DAY


class SetupFault(Enum):
    NOT_A_TEXT_CHANNEL = auto()
    EVERYONE_ROLE = auto()
    TESTED_ELSEWHERE = auto()
    TWO_ZONES = auto()


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    channel_id: int | None = None
    post_time: time = time(9)
    zone_name: str = "UTC"
    role_id: int | None = None
    paused: bool = False
    removed_at: Instant | None = None
    moved_at: Instant | None = None  # when its zone or posting time last changed
    owed_from: Day | None = None  # the post that was next at that moment
    shares_in_thread: bool = False
    staff_titles: bool = True  # whether a moderator can be champion
    champion_role_id: int | None = None
    champion_set_by: int | None = None
    language: str | None = None  # None follows the one that it has in Discord
    reset_at: Instant | None = None  # when its leaderboards were last erased
    wants_2fa: bool = False  # of the bot's owner, and so has refused to move the champion's role

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self.zone_name)

    def next_post(self, last_posted: Day, now: Instant) -> tuple[Day, Instant] | None:
        """The date and time of the next post. Today's counts if overdue, but no earlier one."""
        if self.channel_id is None or self.paused or self.removed_at is not None:
            return None
        day = max(today(now, self.zone), last_posted + 1)
        if self.moved_at and self.owed_from:  # a move east skips no date
            owed = max(self.owed_from, last_posted + 1, live_days(now).start)
            if owed < today(self.moved_at, self.zone):
                day = owed
        return day, self.post_at(day)

    def post_at(self, day: Day) -> Instant:
        return instant(day, self.post_time, self.zone)
