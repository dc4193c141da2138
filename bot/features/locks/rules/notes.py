"""Facts about a code's digits, as a person would note them while solving."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.features.locks.rules.puzzle import DIGITS, Clue


class Claim(StrEnum):
    AT = "at"  # the digit is in this position
    IN = "in"  # it is somewhere in the code
    NOT_AT = "not at"
    OUT = "out"  # it is nowhere in the code
    TWICE = "twice"  # it is in two positions. Hints point this out, but nothing follows from it
    TRUE = "true"  # where one clue is false: this one is not
    FALSE = "false"


AT, IN, NOT_AT, OUT = Claim.AT, Claim.IN, Claim.NOT_AT, Claim.OUT
_OPPOSITES = {AT: NOT_AT, NOT_AT: AT, IN: OUT, OUT: IN}


class Fact(NamedTuple):
    """One note about one digit. Positions count from 0; IN and OUT have none.

    TRUE and FALSE are about a clue instead. They have no digit, and their position is its row.
    """

    claim: Claim
    digit: str
    position: int = -1

    def holds_for(self, code: str) -> bool:
        is_there = self.digit in (code if self.claim in (IN, OUT) else code[self.position])
        return is_there == (self.claim in (IN, AT))

    def opposite(self) -> "Fact":
        return Fact(_OPPOSITES[self.claim], self.digit, self.position)


def trusted(row: int) -> Fact:
    return Fact(Claim.TRUE, "", row)


def exposed(row: int) -> Fact:
    return Fact(Claim.FALSE, "", row)


class Premise(NamedTuple):
    """A fact that a step rests on: a note, or one read straight off the clue with this index."""

    fact: Fact
    clue: int | None = None


class Notes(Struct, frozen=True):
    """The facts known so far, each with the premise that a person would give for it."""

    length: int
    repeats: bool
    known: set[Fact]
    sources: dict[Fact, Premise]
    doubted: Sequence[Clue] = ()  # the clues, if one is false: each is unread until it is trusted

    @classmethod
    def of(cls, premises: Iterable[Premise], length: int) -> Self:
        """What these premises say by themselves, of a code of different digits."""
        notes = cls(length, False, set(), {})
        notes.add(premise.fact for premise in premises)
        return notes

    @classmethod
    def blank(cls, clues: Sequence[Clue], repeats: bool) -> Self:
        """The notes to start from: only the places that each clue by itself rules out."""
        sources: dict[Fact, Premise] = {}
        for index, clue in sorted(enumerate(clues), key=lambda row: row[1].placed):
            for fact in forbidden(clue, repeats):
                sources.setdefault(fact, Premise(fact, index))
        return cls(len(clues[0].guess), repeats, set(sources), sources)

    def copy(self) -> Self:
        return replace(self, known=set(self.known), sources=dict(self.sources))

    def add(self, facts: Iterable[Fact], *, supposed: bool = False) -> None:
        """Adds facts and all that they imply. A `supposed` one replaces no existing premise."""
        for fact in facts:
            if not fact.digit:
                self._judge(fact)
                continue
            premise = Premise(fact)
            for each in implied(fact, self.length, self.repeats):
                old = self.sources.get(each)
                if old is None or (not supposed and (fact.claim is OUT or old.clue is not None)):
                    self.sources[each] = premise
                    self.known.add(each)

    def why(self, facts: Iterable[Fact]) -> tuple[Premise, ...]:
        """The premises to cite for these facts."""
        return tuple(dict.fromkeys(self.sources[fact] for fact in sorted(facts)))

    def places(self, digit: str) -> set[int]:
        """Where the digit could still be."""
        return {p for p in range(self.length) if Fact(NOT_AT, digit, p) not in self.known}

    def digits(self, position: int) -> list[str]:
        """The digits that could still be in a position, lowest first."""
        return [digit for digit in DIGITS if Fact(NOT_AT, digit, position) not in self.known]

    def contradict(self, facts: Iterable[Fact]) -> bool:
        return any(fact.opposite() in self.known for fact in facts)

    def may_read(self, rows: Iterable[int]) -> bool:
        return not self.doubted or all(trusted(row) in self.known for row in rows)

    def _judge(self, verdict: Fact) -> None:
        """Notes that a clue is true or false, and the places that a true one rules out."""
        self.known.add(verdict)
        if verdict.claim is Claim.TRUE:
            for fact in forbidden(self.doubted[verdict.position], self.repeats):
                if fact not in self.known and not self.contradict([fact]):
                    self.sources[fact] = Premise(fact, verdict.position)
                    self.known.add(fact)


@cache  # bounded: there are at most 140 facts
def implied(fact: Fact, length: int, repeats: bool) -> tuple[Fact, ...]:
    """A fact, and all that follows from it alone."""
    claim, digit, position = fact
    if claim is OUT:
        return (fact, *(Fact(NOT_AT, digit, p) for p in range(length)))
    if claim is not AT:
        return (fact,)
    rivals = [Fact(NOT_AT, d, position) for d in DIGITS if d != digit]
    elsewhere = [Fact(NOT_AT, digit, p) for p in range(length) if p != position and not repeats]
    return (fact, Fact(IN, digit), *rivals, *elsewhere)


def forbidden(clue: Clue, repeats: bool) -> list[Fact]:
    """The places where the clue, by itself, says that its digits are not."""
    guess = clue.guess
    if clue.misplaced and not clue.placed:
        return [Fact(NOT_AT, digit, p) for p, digit in enumerate(guess)]
    if clue.placed and not clue.misplaced and not repeats:
        return [Fact(NOT_AT, d, p) for d in guess for p, there in enumerate(guess) if there != d]
    return []
