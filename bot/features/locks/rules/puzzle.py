"""A lock puzzle and its clues."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from bot.core.scoring import Feedback, score

Digits = str  # text, never a number, so that a leading zero survives

DIGITS = "0123456789"


class Tier(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def harder(self) -> "Tier | None":
        return dict(pairwise(Tier)).get(self)


@dataclass(frozen=True, slots=True)
class Clue:
    guess: Digits
    placed: int
    misplaced: int

    @property
    def feedback(self) -> Feedback:
        return Feedback(self.placed, self.misplaced)

    @property
    def correct(self) -> int:
        return self.placed + self.misplaced

    def allows(self, code: Digits) -> bool:
        return score(code, self.guess) == self.feedback


@dataclass(frozen=True, slots=True)
class Puzzle:
    tier: Tier
    code: Digits
    clues: tuple[Clue, ...]

    @property
    def length(self) -> int:
        return len(self.code)
