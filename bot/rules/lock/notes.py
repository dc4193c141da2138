"""What a person jots down about a code, and what follows from it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.rules.lock.puzzle import DIGITS
from bot.rules.lock.space import Codes, Space


class Claim(StrEnum):
    AT = "at"
    IN = "in"
    NOT_AT = "not at"
    OUT = "out"


class Fact(NamedTuple):
    """One note about one digit. Positions count from 0; IN and OUT have none."""

    claim: Claim
    digit: str
    position: int = -1

    def codes(self, space: Space) -> Codes:
        """The codes of which this is true."""
        placing = self.claim in (Claim.AT, Claim.NOT_AT)
        codes = space.at[self.position][self.digit] if placing else space.more_than[self.digit][0]
        return space.all & codes if self.claim in (Claim.AT, Claim.IN) else space.all & ~codes


def notes_on(space: Space, codes: Codes) -> Iterator[Fact]:
    """Everything that is true of all these codes."""
    for digit in DIGITS:
        holding = codes & space.more_than[digit][0]
        if not holding:
            yield Fact(Claim.OUT, digit)
            continue
        if holding == codes:
            yield Fact(Claim.IN, digit)
        for position, place in enumerate(space.at):
            there = codes & place[digit]
            if there == codes:
                yield Fact(Claim.AT, digit, position)
            elif not there:
                yield Fact(Claim.NOT_AT, digit, position)


def fitting(space: Space, notes: Iterable[Fact]) -> Codes:
    return space.common(fact.codes(space) for fact in notes)


def fixes_a_position(space: Space, codes: Codes) -> bool:
    return any(codes & there == codes for place in space.at for there in place.values())


def after_one_clue_steps(space: Space, clues: list[Codes]) -> Codes:
    """The codes that fit the notes once no single clue can add to them."""
    before, left = 0, space.all
    while left != before:
        before = left
        for clue in clues:
            left = fitting(space, notes_on(space, left & clue))
    return left
