"""A server's settings, and when its daily post is due."""

from datetime import time
from enum import Enum, StrEnum, auto
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.core.days import Day, instant, live_days, today
from bot.core.time import DAY, Instant
from bot.core.zones import load_zone

KEPT_AFTER_REMOVAL = 30 * DAY


class SetupFault(Enum):
    NOT_A_TEXT_CHANNEL = auto()
    EVERYONE_ROLE = auto()
    TESTED_ELSEWHERE = auto()
    TWO_ZONES = auto()


class PostTrouble(StrEnum):
    """A refusal of the daily post that only a try reveals."""

    TITLE = auto()  # it went out under a plainer one
    WORDS = auto()
    TOO_MANY_THREADS = auto()


class Server(Struct, frozen=True):
    guild_id: int
    channel_id: int | None = None
    post_time: time = time(9)
    zone_name: str = "UTC"
    role_id: int | None = None
    paused: bool = False
    removed_at: Instant | None = None
    moved_at: Instant | None = None  # when its zone or posting time last changed
    owed_from: Day | None = None  # the date of the post that was next when it moved
    shares_in_thread: bool = False
    staff_titles: bool = True  # whether a moderator can be champion
    champion_role_id: int | None = None
    champion_set_by: int | None = None
    language: str | None = None  # None follows the server's language in Discord
    reset_at: Instant | None = None  # when its leaderboards were last erased
    wants_2fa: bool = False  # the champion's role cannot be moved until the bot's owner has 2FA
    post_trouble: str | None = None  # a `PostTrouble`, from the last try in this channel

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self.zone_name)

    def next_post(self, last_posted: Day, now: Instant) -> tuple[Day, Instant] | None:
        """The date and time of the next post. Today's is still sent if overdue, but no older."""
        if self.channel_id is None or self.paused or self.removed_at is not None:
            return None
        day = max(today(now, self.zone), last_posted + 1)
        if self.moved_at and self.owed_from:  # moving east must not skip a date's post
            owed = max(self.owed_from, last_posted + 1, live_days(now).start)
            if owed < today(self.moved_at, self.zone):
                day = owed
        return day, self.post_at(day)

    def post_at(self, day: Day) -> Instant:
        return instant(day, self.post_time, self.zone)
