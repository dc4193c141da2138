"""A rush: when it starts and ends, and how it stands."""

from collections.abc import Iterable, Iterator
from datetime import time, tzinfo
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.core.days import Day, instant
from bot.core.outages import Outage
from bot.core.refusal import Refusal
from bot.core.time import DAY, MINUTE, SECOND, Instant
from bot.core.zones import load_zone

MINUTES = range(3, 31)
USUAL_MINUTES = 5
LOBBY = MINUTE  # from opening a rush to its start, for players to join
TOO_LATE = 10 * MINUTE  # a rush that cannot start within this long of its time is skipped
CARD_AHEAD = DAY  # a weekly rush's next card goes up only this early, lest chat bury it
EDIT_EVERY = 5 * SECOND  # the least time between edits of a card
MOST_CALLED = 80  # players mentioned at the start: as many as one message holds
MOST_SCHEDULED = 5  # in a server
CLASH_HORIZON = 372 * DAY  # over a year, so it covers every change of two zones' clocks
LOCKS_KEPT = 30 * DAY


class RushFault(Enum):
    GONE = auto()
    OVER = auto()
    BAD_MINUTES = auto()
    CHANNEL_BUSY = auto()
    CLASHES = auto()
    TOO_MANY_SCHEDULED = auto()
    WEEKLY_NEEDS_A_START = auto()
    SOLO_STARTS_NOW = auto()
    ONLY_SOLO_HERE = auto()
    MANAGERS_SCHEDULE = auto()
    NOT_YOURS = auto()
    NOT_OVER = auto()
    DID_NOT_PLAY = auto()
    LOCKS_ERASED = auto()
    NO_HELP = auto()
    LOCK_IN_PLAY = auto()
    MISSING_PERMISSIONS = auto()
    NOT_IN_THREAD = auto()
    UNREADABLE_START = auto()
    START_HAS_PASSED = auto()
    START_TOO_FAR = auto()


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    FINISHED = "finished"
    # These have no result.
    CANCELLED = "cancelled"
    MISSED = "missed"
    CARD_GONE = "card_gone"
    CHANNEL_GONE = "channel_gone"
    LOST = "lost"  # it began or ended after the backup that has since been restored


class LocalStart(NamedTuple):
    """A start as a date and a time on the clock, which a weekly rush keeps all year round."""

    day: Day
    at: time
    zone_name: str | None = None  # if one was typed; otherwise it follows the server's

    def in_zone(self, zone: tzinfo) -> Instant:
        return instant(self.day, self.at, load_zone(self.zone_name) if self.zone_name else zone)

    def next_after(self, now: Instant, zone: tzinfo) -> "LocalStart":
        """The first weekly repeat after `now`, at the same time on the clock."""
        later = self._replace(day=self.day + 7)
        while later.in_zone(zone) <= now:
            later = later._replace(day=later.day + 7)
        return later


class Rush(Struct, frozen=True):
    rush_id: int
    guild_id: int | None  # None if it is solo
    channel_id: int
    host_id: int | None
    minutes: int
    opened_at: Instant
    starts_at: Instant
    scheduled: bool = False
    weekly: LocalStart | None = None
    state: State = State.WAITING
    began_at: Instant | None = None
    ended_at: Instant | None = None
    card_id: int | None = None  # its message in the channel
    called: bool = False  # the message that mentions those who joined may be in the channel
    in_doubt: bool = False  # restored from a backup, and not yet checked against its card
    contested: bool = False  # as it finished, two who were not barred had scored: a win needs that

    @property
    def is_solo(self) -> bool:
        return self.guild_id is None

    @property
    def repeats(self) -> bool:
        return self.weekly is not None and self.state not in (State.CANCELLED, State.CHANNEL_GONE)

    def ends_at(self, outages: Iterable[Outage] = ()) -> Instant:
        """When it ends or ended. Time during which the bot was down is added on."""
        if self.ended_at is not None:
            return self.ended_at
        counted_to = self.began_at or self.starts_at
        end = counted_to + self.minutes * MINUTE
        for outage in sorted(outages):  # those of different shards may overlap
            if outage.start < end and outage.end > counted_to:
                end, counted_to = end + outage.end - max(outage.start, counted_to), outage.end
        return end

    def overlaps(self, other: "Rush") -> bool:
        return self.starts_at - LOBBY < other.ends_at() and other.starts_at - LOBBY < self.ends_at()

    def repeat_after(self, now: Instant, zone: tzinfo) -> "Rush | None":
        """The next rush of a weekly series, with no id yet. It opens when its card is due."""
        if not (self.repeats and self.weekly):
            return None
        local = self.weekly.next_after(now, zone)
        starts_at = local.in_zone(zone)
        where = self.guild_id, self.channel_id, self.host_id
        return Rush(0, *where, self.minutes, starts_at - CARD_AHEAD, starts_at, True, local)

    def clash_with(self, other: "Rush", zone: tzinfo) -> Instant | None:
        """The other rush's first start that would overlap this one, counting weekly repeats."""
        until = max(self.starts_at, other.starts_at) + CLASH_HORIZON
        ours, theirs = self._occurrences(until, zone), other._occurrences(until, zone)
        own, their = next(ours, None), next(theirs, None)
        while own and their:
            if own.overlaps(their):
                return their.starts_at
            if own.starts_at < their.starts_at:
                own = next(ours, None)
            else:
                their = next(theirs, None)
        return None

    def _occurrences(self, until: Instant, zone: tzinfo) -> Iterator["Rush"]:
        rush: Rush | None = self
        while rush and rush.starts_at <= until:
            yield rush
            rush = rush.repeat_after(rush.starts_at, zone)

    def check_can_cancel(self, user_id: int, *, is_manager: bool) -> None:
        """Refuses all but a manager, or the host of an unscheduled rush before it starts."""
        if self.ended_at:
            raise Refusal(RushFault.OVER)
        is_theirs = self.host_id == user_id and self.state is State.WAITING and not self.scheduled
        if not (is_manager or is_theirs):
            raise Refusal(RushFault.NOT_YOURS)

    def ended(self, how: State, now: Instant) -> Self:
        # After a restore, a start message may be up that the backup knows nothing of.
        called = self.called or how in (State.MISSED, State.LOST)
        return replace(self, state=how, ended_at=now, called=called)


class Racer(NamedTuple):
    """A player's row in the standings."""

    place: int
    user_id: int
    name: str
    score: int


class Turnout(NamedTuple):
    joined: int = 0
    played: int = 0


class Overview(Struct, frozen=True):
    """Everything that a rush's public messages show."""

    rush: Rush
    ends_at: Instant
    turnout: Turnout
    leaders: tuple[Racer, ...]  # or once it has finished, its podium
    next_at: Instant | None = None  # when a weekly rush that has ended next starts
