"""The kinds of question about a lock. The solver says which of their options are right."""

from collections.abc import Iterable

from msgspec import Struct

from bot.features.locks.rules.notes import Fact
from bot.features.locks.rules.puzzle import Clue, Digits
from bot.features.locks.rules.space import fitting, space_of
from bot.features.locks.rules.steps import Step

LENGTH = 3  # as an easy lock has


def codes_fitting(clues: Iterable[Clue], facts: Iterable[Fact]) -> tuple[Digits, ...]:
    space = space_of(LENGTH, False)
    return space.spell(space.solutions(clues) & fitting(space, facts))


class WhichLabel(Struct, frozen=True):
    """With the code in view, what does a guess's label say?"""

    code: Digits
    options: tuple[Clue, ...]  # the one guess, with each label

    def is_right(self, option: int) -> bool:
        return self.options[option].allows(self.code)


class WhichCode(Struct, frozen=True):
    """Which code fits a clue?"""

    clue: Clue
    options: tuple[Digits, ...]

    def is_right(self, option: int) -> bool:
        return self.clue.allows(self.options[option])


class WhichFact(Struct, frozen=True):
    """Which fact must be true? The options differ only in their digit, or only in their place."""

    clues: tuple[Clue, ...]
    known: tuple[Fact, ...]
    options: tuple[Fact, ...]
    steps: tuple[Step, ...]  # the way to a right option
    is_supposed: bool = False  # what is `known` is only supposed
    is_guided: bool = False  # it says which clues to look at

    def counterexamples(self, option: int) -> tuple[Digits, ...]:
        """The codes that fit all that is shown, and of which this option is false."""
        return codes_fitting(self.clues, [*self.known, self.options[option].opposite()])

    def is_right(self, option: int) -> bool:
        return not self.counterexamples(option)


class WhichClueBreaks(Struct, frozen=True):
    """After a supposition and its first consequences, which clue cannot be true?"""

    options: tuple[Clue, ...]
    step: Step  # the whole argument by contradiction

    @property
    def known(self) -> tuple[Fact, ...]:
        return (self.step.facts[0].opposite(), *self.step.chain[0].facts)

    def counterexamples(self, option: int) -> tuple[Digits, ...]:
        """The codes that fit the supposition, its consequences and this clue."""
        return codes_fitting([self.options[option]], self.known)

    def is_right(self, option: int) -> bool:
        return not self.counterexamples(option)
