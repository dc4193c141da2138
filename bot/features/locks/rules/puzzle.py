"""A lock puzzle and its clues."""

from enum import StrEnum
from itertools import pairwise

from msgspec import Struct

from bot.core.scoring import Feedback, score
from bot.features.locks.rules.conditions import Condition

Digits = str  # text, never a number, so that a leading zero survives

DIGITS = "0123456789"
MISS = Feedback(0, 0)  # "Nothing is correct"
HITS = (Feedback(1, 0), Feedback(2, 0), Feedback(0, 1), Feedback(0, 2))


class Tier(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def harder(self) -> "Tier | None":
        return dict(pairwise(Tier)).get(self)


class Twist(StrEnum):
    """A change to the rules of a hard lock, in the order of their days from Monday."""

    MIXED = "mixed"  # some clues count both well-placed and misplaced digits
    RULE = "rule"  # conditions join the clues
    LIAR = "liar"  # exactly one clue is false
    REPEATS = "repeats"  # digits may repeat


Variety = Tier | Twist  # what a lock is made to be. Times are compared only within one
VARIETIES: dict[str, Variety] = {each.value: each for each in [*Tier, *Twist]}
TIERS = {name: each if isinstance(each, Tier) else Tier.HARD for name, each in VARIETIES.items()}


class Clue(Struct, frozen=True):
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


class Puzzle(Struct, frozen=True):
    tier: Tier
    code: Digits
    clues: tuple[Clue, ...]
    twist: Twist | None = None  # its tier is then hard
    conditions: tuple[Condition, ...] = ()

    @property
    def variety(self) -> Variety:
        return self.twist or self.tier

    @property
    def repeats(self) -> bool:
        return self.twist is Twist.REPEATS

    def broken_by(self, code: Digits) -> list[Clue | Condition]:
        """The clues and conditions that would be false if this were the code."""
        rows: list[Clue | Condition] = [*self.clues, *self.conditions]
        return [row for row in rows if not row.allows(code)]

    @property
    def length(self) -> int:
        return len(self.code)
