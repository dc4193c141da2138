"""The puzzles that each date has, and what they are called."""

from enum import StrEnum

from bot.core.days import Day
from bot.core.language import Language, phrase
from bot.features.locks.rules.attempt import IDS_PER_MODE, Attempt
from bot.features.locks.rules.generator import (
    daily_puzzle,
    hard_puzzle,
    hard_tier_of,
    tier_of,
    twist_of,
)
from bot.features.locks.rules.puzzle import Puzzle, Tier, Variety


class Dated(StrEnum):
    """A kind of puzzle that each date has one of. Its value names its leaderboard."""

    DAILY = "daily"
    HARD = "hard"
    PEGS = "pegs"


class DatedLock(StrEnum):
    """Those of them that are locks. The value names the lock's mode too."""

    DAILY = "daily"
    HARD = "hard"

    def id_of(self, day: Day) -> int:
        """The id of this date's puzzle. Ids are consecutive, so a span of dates is a range."""
        return _FIRST_IDS[self] + day

    def day_of(self, puzzle_id: int) -> Day:
        return puzzle_id - _FIRST_IDS[self]

    def tier_of(self, day: Day) -> Tier:
        return hard_tier_of(day) if self is DatedLock.HARD else tier_of(day)

    def variety_of(self, day: Day, twisted: bool) -> Variety:
        twist = twist_of(day) if twisted and self is DatedLock.HARD else None
        return twist or self.tier_of(day)

    def make(self, secret: str, day: Day, twisted: bool) -> Puzzle:
        """`twisted` says whether this install's hard locks have twists by that date."""
        if self is DatedLock.HARD:
            return hard_puzzle(secret, day, twisted)
        return daily_puzzle(secret, day)


_FIRST_IDS = {DatedLock.DAILY: 0, DatedLock.HARD: IDS_PER_MODE}

NAMES: dict[str, str] = {
    # Translators: The name of the daily puzzle, which is a padlock with clues.
    Dated.DAILY: phrase("Crack the Code"),
    Dated.HARD: phrase("Hard lock"),
    Dated.PEGS: phrase("Code Breaker"),
}


def title_of(kind: str, day: Day | None, say: Language) -> str:
    return f"{say(NAMES[kind])} #{day}"


def title(attempt: Attempt, say: Language) -> str:
    return title_of(attempt.mode, attempt.day, say)
