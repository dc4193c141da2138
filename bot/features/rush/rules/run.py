"""A run: one player's progress through a rush."""

from enum import Enum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.core.time import SECOND, Duration, Instant
from bot.features.leaderboards.rules.leaderboards import Absence
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.rush.rules.event import Rush
from bot.features.rush.rules.ladder import POINTS

RUSHES = "rushes"  # the name of the leaderboard
RUSH = "rush"  # the name of the lock mode
PENALTY = 10 * SECOND  # the wait after a wrong try or a skip


class Run(Struct, frozen=True):
    rush_id: int
    user_id: int
    joined_at: Instant | None = None  # when they asked to be mentioned at the start
    number: int = 0  # of the lock that they have reached
    puzzle_id: int | None = None  # their own copy of it
    score: int = 0
    reached_at: Instant = 0  # when they reached that score, which settles a tie
    wait_until: Instant = 0  # they may not try a code or skip before this
    solo_minutes: int | None = None  # the length of a solo rush, by which bests are indexed

    def after(self, attempt: Attempt, now: Instant) -> Self:
        """The run after a try or a skip: points for a solve, and otherwise a wait."""
        if attempt.solved_at is None:
            return replace(self, wait_until=now + PENALTY)
        return replace(self, score=self.score + POINTS[attempt.puzzle.tier], reached_at=now)


class RunStatus(Struct, frozen=True):
    """How a run stands, as the player's board shows it beside the lock."""

    rush: Rush
    run: Run
    ends_at: Instant
    is_over: bool
    place: tuple[int, int] | None = None  # and how many are playing
    absence: Absence | None = None  # why they have no place
    best_before: int | None = None  # in a solo rush of this length
    is_resumed: bool = False  # they asked for a new solo rush, and this one was still going


class RushNews(Enum):
    SCORED = auto()
    SKIPPED = auto()
    MUST_WAIT = auto()
    TOO_LATE = auto()


class RushBoard(LockBoard, frozen=True, kw_only=True):
    status: RunStatus


def skip(attempt: Attempt, _: Instant) -> Attempt:
    """The move that leaves a rush's lock unsolved, without showing its code."""
    return replace(attempt, gave_up=True) if attempt.mode == RUSH else attempt


class PlayedLock(NamedTuple):
    """One lock of a run, as listed under My run."""

    number: int
    attempt: Attempt
    took: Duration | None  # to solve it, while the bot was up
