"""A rush: when it starts and ends, and how it stands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import time, tzinfo
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from bot.core.days import Day, instant
from bot.core.outages import Outage
from bot.core.refusal import Refusal
from bot.core.time import DAY, MINUTE, SECOND, Instant
from bot.core.zones import load_zone

MINUTES = range(3, 31)
USUAL_MINUTES = 5
LOBBY = MINUTE
TOO_LATE = 10 * MINUTE  # to start one that the bot was down for
CARD_AHEAD = DAY  # of each repeat of a weekly one, so that it is not buried
EDIT_EVERY = 5 * SECOND
MOST_CALLED = 80  # as many mentions as one message holds
MOST_SCHEDULED = 5  # in a server
FORESEEN = 372 * DAY  # over which weekly ones in two zones meet at every distance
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
    LOST = "lost"  # Discord shows that it began or ended, in the time that a restore lost


class LocalStart(NamedTuple):
    day: Day
    at: time
    zone_name: str | None = None  # if one was typed; otherwise it follows the server's

    def in_zone(self, zone: tzinfo) -> Instant:
        return instant(self.day, self.at, load_zone(self.zone_name) if self.zone_name else zone)

    def next_after(self, now: Instant, zone: tzinfo) -> "LocalStart":
        """A week or more later, at the same time on the clock."""
        later = self._replace(day=self.day + 7)
        while later.in_zone(zone) <= now:
            later = later._replace(day=later.day + 7)
        return later


@dataclass(frozen=True, slots=True)
class Rush:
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
    card_id: int | None = None
    called: bool = False  # those who joined have had their mention, and it is still up
    in_doubt: bool = False  # since a restore, until Discord has been asked whether it ended

    @property
    def is_solo(self) -> bool:
        return self.guild_id is None

    @property
    def repeats(self) -> bool:
        return self.weekly is not None and self.state not in (State.CANCELLED, State.CHANNEL_GONE)

    def ends_at(self, outages: Iterable[Outage] = ()) -> Instant:
        """Its clock stands still while the bot is down."""
        if self.ended_at is not None:
            return self.ended_at
        counted_to = self.began_at or self.starts_at
        end = counted_to + self.minutes * MINUTE
        for outage in sorted(outages):  # shards' may overlap
            if outage.start < end and outage.end > counted_to:
                end, counted_to = end + outage.end - max(outage.start, counted_to), outage.end
        return end

    def overlaps(self, other: "Rush") -> bool:
        return self.starts_at - LOBBY < other.ends_at() and other.starts_at - LOBBY < self.ends_at()

    def repeat_after(self, now: Instant, zone: tzinfo) -> "Rush | None":
        """With no id yet. It opens when its card is to go up."""
        if not (self.repeats and self.weekly):
            return None
        local = self.weekly.next_after(now, zone)
        starts_at = local.in_zone(zone)
        where = self.guild_id, self.channel_id, self.host_id
        return Rush(0, *where, self.minutes, starts_at - CARD_AHEAD, starts_at, True, local)

    def clash_with(self, other: "Rush", zone: tzinfo) -> Instant | None:
        """The start of the other's first run that one of its own would overlap."""
        until = max(self.starts_at, other.starts_at) + FORESEEN
        ours, theirs = self._runs(until, zone), other._runs(until, zone)
        own, their = next(ours, None), next(theirs, None)
        while own and their:
            if own.overlaps(their):
                return their.starts_at
            if own.starts_at < their.starts_at:
                own = next(ours, None)
            else:
                their = next(theirs, None)
        return None

    def _runs(self, until: Instant, zone: tzinfo) -> Iterator["Rush"]:
        run: Rush | None = self
        while run and run.starts_at <= until:
            yield run
            run = run.repeat_after(run.starts_at, zone)

    def check_can_cancel(self, user_id: int, *, is_manager: bool) -> None:
        """Its host can until it starts, unless it is scheduled. A manager always can."""
        if self.ended_at:
            raise Refusal(RushFault.OVER)
        is_theirs = self.host_id == user_id and self.state is State.WAITING and not self.scheduled
        if not (is_manager or is_theirs):
            raise Refusal(RushFault.NOT_YOURS)

    def ended(self, how: State, now: Instant) -> Self:
        """After a restore, a start may have been called that it does not know of."""
        called = self.called or how in (State.MISSED, State.LOST)
        return replace(self, state=how, ended_at=now, called=called)


class Rival(NamedTuple):
    place: int
    user_id: int
    name: str
    score: int


class Turnout(NamedTuple):
    joined: int = 0
    played: int = 0
    scored: int = 0

    @property
    def has_a_winner(self) -> bool:
        return self.scored > 1


@dataclass(frozen=True, slots=True)
class Scene:
    """All that its public messages show."""

    rush: Rush
    ends_at: Instant
    turnout: Turnout
    leaders: tuple[Rival, ...]  # or once it has finished, its podium
    next_at: Instant | None = None  # of a weekly one that has ended
