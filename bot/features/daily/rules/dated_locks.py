"""What a lock is for, which says who may open it, what it counts for and when it is erased."""

from enum import StrEnum

from bot.core.days import Day
from bot.features.locks.rules.generator import daily_puzzle, hard_puzzle, hard_tier_of, tier_of
from bot.features.locks.rules.puzzle import Puzzle, Tier


class LockKind(StrEnum):
    DAILY = "daily"
    HARD = "hard"
    # Each of these is one player's alone, so it is erased with them.
    PRACTICE = "practice"
    RUSH = "rush"

    @property
    def is_dated(self) -> bool:
        """One a date, open to everyone, and not to be given up or pasted while that is live."""
        return self in DATED

    @property
    def gives_help(self) -> bool:
        """Hints, Give up, and a walkthrough as soon as it is over."""
        return self is not LockKind.RUSH

    @property
    def has_a_streak(self) -> bool:
        return self is LockKind.DAILY

    @property
    def leaderboard(self) -> str:
        """The name of a dated lock's leaderboard."""
        return self.value

    def id_of(self, day: Day) -> int:
        """Consecutive, so that a span of dates is a range of the primary key."""
        return _FIRST_IDS[self] + day

    def day_of(self, puzzle_id: int) -> Day:
        return puzzle_id - _FIRST_IDS[self]

    def tier_of(self, day: Day) -> Tier:
        return hard_tier_of(day) if self is LockKind.HARD else tier_of(day)

    def make(self, secret: str, day: Day) -> Puzzle:
        return (hard_puzzle if self is LockKind.HARD else daily_puzzle)(secret, day)


DATED = (LockKind.DAILY, LockKind.HARD)
_FIRST_IDS = {LockKind.DAILY: 0, LockKind.HARD: 1 << 24}
