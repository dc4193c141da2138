"""Exactly what clues and notes imply, whether or not a person could say why."""

from collections.abc import Iterable, Iterator

from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact
from bot.features.locks.rules.puzzle import DIGITS
from bot.features.locks.rules.space import Codes, Space


def fitting(space: Space, notes: Iterable[Fact]) -> Codes:
    codes = space.all
    for claim, digit, position in notes:
        having = space.more_than[digit][0] if claim in (IN, OUT) else space.at[position][digit]
        codes = codes & having if claim in (AT, IN) else codes ^ (codes & having)
    return codes


def notes_on(space: Space, codes: Codes) -> Iterator[Fact]:
    """Everything that is true of all these codes."""
    for digit in DIGITS:
        holding = codes & space.more_than[digit][0]
        if not holding:
            yield Fact(OUT, digit)
            continue
        if holding == codes:
            yield Fact(IN, digit)
        for position, place in enumerate(space.at):
            there = codes & place[digit]
            if there == codes:
                yield Fact(AT, digit, position)
            elif not there:
                yield Fact(NOT_AT, digit, position)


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
