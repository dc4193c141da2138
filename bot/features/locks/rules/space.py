"""Every code that a lock could have, and sets of them.

A set of codes is one big integer whose bit n stands for code n, so that applying a clue to a
million codes is a single `&`.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import and_, or_

from bot.features.locks.rules.puzzle import DIGITS, Clue, Digits

Codes = int


class Space:
    """The codes of one length, with or without repeated digits."""

    def __init__(self, length: int, repeats: bool) -> None:
        self.length = length
        self.repeats = repeats
        self.all: Codes = (1 << 10**length) - 1
        self.at = [{d: self._with_digit(d, p) for d in DIGITS} for p in range(length)]
        # more_than[d][n]: the codes that hold d more than n times
        self.more_than = {d: _more_than([place[d] for place in self.at]) for d in DIGITS}
        if not repeats:
            self.all &= ~reduce(or_, (counts[1] for counts in self.more_than.values()))

    def allowed(self, clue: Clue) -> Codes:
        guess = clue.guess
        placed = [self.at[p][d] for p, d in enumerate(guess)]
        shared = [self.more_than[d][guess[:p].count(d)] for p, d in enumerate(guess)]
        return self.exactly(clue.placed, placed) & self.exactly(clue.correct, shared)

    def solutions(self, clues: Iterable[Clue]) -> Codes:
        return self.common(map(self.allowed, clues))

    def common(self, sets: Iterable[Codes]) -> Codes:
        return reduce(and_, sets, self.all)

    def exactly(self, count: int, sets: Sequence[Codes]) -> Codes:
        """The codes that are in this many of the sets."""
        at_least = [self.all, *_more_than(sets), 0]
        return self.all & (at_least[count] ^ at_least[count + 1]) if count <= len(sets) else 0

    def spell(self, codes: Codes) -> tuple[Digits, ...]:
        bits = reversed(f"{codes:b}")
        return tuple(str(n).zfill(self.length) for n, bit in enumerate(bits) if bit == "1")

    def _with_digit(self, digit: str, position: int) -> Codes:
        run = 10 ** (self.length - 1 - position)
        period = "0" * run * (9 - int(digit)) + "1" * run + "0" * run * int(digit)
        return int(period * 10**position, 2)


@cache  # bounded: there are four lengths
def space_of(length: int, repeats: bool) -> Space:
    return Space(length, repeats)


def _more_than(sets: Sequence[Codes]) -> list[Codes]:
    """Item n holds the codes that are in more than n of the sets."""
    tally: list[Codes] = []
    for codes in sets:
        carry, tally = codes, [*tally, 0]
        for n, before in enumerate(tally):
            tally[n], carry = before | carry, before & codes
    return tally
