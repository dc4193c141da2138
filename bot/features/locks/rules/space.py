"""Every code that a lock could have, and exactly which of them fit some clues or notes.

A set of codes is one big integer whose bit n stands for code n, so that applying a clue to a
million codes is a single `&`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations, product
from operator import and_, or_

from bot.features.locks.rules.conditions import EVEN_DIGITS, Condition, Measure
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact
from bot.features.locks.rules.puzzle import DIGITS, Clue, Digits

Codes = int


class Space:
    """The codes of one length, with or without repeated digits."""

    def __init__(self, length: int, repeats: bool) -> None:
        self.length = length
        self.repeats = repeats
        self.all: Codes = (1 << 10**length) - 1
        # at[p][d]: the codes that have d in position p
        self.at = [{d: self._with_digit(d, p) for d in DIGITS} for p in range(length)]
        # more_than[d][n]: the codes that hold d more than n times
        self.more_than = {d: _more_than([place[d] for place in self.at]) for d in DIGITS}
        if not repeats:
            self.all &= ~reduce(or_, (counts[1] for counts in self.more_than.values()))

    def allowed(self, clue: Clue | Condition) -> Codes:
        """The codes that fit a clue or a condition."""
        if isinstance(clue, Condition):
            return self.all & self._meeting(clue)
        guess = clue.guess
        placed = [self.at[p][d] for p, d in enumerate(guess)]
        shared = [self.more_than[d][guess[:p].count(d)] for p, d in enumerate(guess)]
        return self.exactly(clue.placed, placed) & self.exactly(clue.correct, shared)

    def solutions(self, clues: Iterable[Clue | Condition]) -> Codes:
        return self.common(map(self.allowed, clues))

    def common(self, sets: Iterable[Codes]) -> Codes:
        return reduce(and_, sets, self.all)

    def exactly(self, count: int, sets: Sequence[Codes]) -> Codes:
        """The codes that are in this many of the sets."""
        at_least = [self.all, *_more_than(sets), 0]
        return self.all & (at_least[count] ^ at_least[count + 1]) if count <= len(sets) else 0

    def spell(self, codes: Codes) -> tuple[Digits, ...]:
        """The codes of a set as digits, in order."""
        bits = reversed(f"{codes:b}")
        return tuple(str(n).zfill(self.length) for n, bit in enumerate(bits) if bit == "1")

    def _meeting(self, condition: Condition) -> Codes:
        places = [self.at[place] for place in condition.places]
        match condition.measure:
            case Measure.EVEN:
                evens = [reduce(or_, (place[d] for d in EVEN_DIGITS)) for place in self.at]
                return self.exactly(condition.value, evens)
            case Measure.GREATER:
                pairs = combinations(DIGITS, 2)
                return reduce(or_, (places[0][high] & places[1][low] for low, high in pairs))
            case Measure.SUM:
                by_sum = {0: self.all}
                for place in places:
                    before, by_sum = by_sum, {}
                    for (so_far, codes), digit in product(before.items(), DIGITS):
                        total = so_far + int(digit)
                        by_sum[total] = by_sum.get(total, 0) | codes & place[digit]
                return by_sum.get(condition.value, 0)

    def _with_digit(self, digit: str, position: int) -> Codes:
        run = 10 ** (self.length - 1 - position)
        period = "0" * run * (9 - int(digit)) + "1" * run + "0" * run * int(digit)
        return int(period * 10**position, 2)


@cache  # bounded: there are four lengths
def space_of(length: int, repeats: bool) -> Space:
    return Space(length, repeats)


def fitting(space: Space, notes: Iterable[Fact]) -> Codes:
    """The codes that fit the notes."""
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
    """Whether these codes all have the same digit in some position."""
    return any(codes & there == codes for place in space.at for there in place.values())


def after_one_clue_steps(space: Space, clues: list[Codes]) -> Codes:
    """The codes left for someone who reads one clue at a time and notes all that it implies."""
    before, left = 0, space.all
    while left != before:
        before = left
        for clue in clues:
            left = fitting(space, notes_on(space, left & clue))
    return left


def _more_than(sets: Sequence[Codes]) -> list[Codes]:
    """Item n holds the codes that are in more than n of the sets."""
    tally: list[Codes] = []
    for codes in sets:
        carry, tally = codes, [*tally, 0]
        for n, before in enumerate(tally):
            tally[n], carry = before | carry, before & codes
    return tally
