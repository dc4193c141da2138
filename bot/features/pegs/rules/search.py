"""Searches for optimal play, by branch and bound.

It minimises the total: the number of guesses needed to crack every possible secret in turn.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.features.pegs.rules.lookahead import estimated_totals, obvious_guess, sum_over_parts
from bot.features.pegs.rules.space import Codes, Space
from bot.features.pegs.rules.symmetry import distinct_guesses
from bot.features.pegs.rules.variants import Code

_IMPOSSIBLE = 10**7  # the total of codes that cannot all be cracked in time
_WORTH_SYMMETRY = 12  # with fewer codes, finding symmetries costs more than it saves

# The guesses tried at each turn: None for all of them, or one number, or a number for each of the
# first turns, the last of which holds for the rest.
Breadth = int | tuple[int, ...] | None


class Position(NamedTuple):
    played: tuple[Code, ...]
    codes: Codes  # those that the guesses played have left
    turns: float = math.inf  # the guesses still allowed

    def after(self, guess: Code, codes: Codes) -> "Position":
        return Position((*self.played, guess), codes, self.turns - 1)

    def key(self) -> tuple[bytes, float]:
        return self.codes.tobytes(), self.turns


class _Plan(NamedTuple):
    total: int
    guess: int | None  # None when the total is only a lower bound


class _Options(NamedTuple):
    guesses: Codes
    sizes: NDArray[np.int32]  # of each guess's parts
    floors: NDArray[np.int64]  # a lower bound on a part's total, by its size
    bounds: NDArray[np.int64]  # a lower bound on each guess's total


class Search:
    """Finds best guesses. It is exact, unless `breadth` limits the guesses tried at each turn.

    It remembers every position it meets, so make one for each job, and keep it on one thread.
    """

    def __init__(self, space: Space, breadth: Breadth = None) -> None:
        self._space = space
        self._breadths = breadth if isinstance(breadth, tuple) else (breadth,)
        self._known: dict[tuple[bytes, float], _Plan] = {}

    def best(self, position: Position) -> tuple[int, int]:
        """A best guess, and its total."""
        total, guess = self._solve(position, _IMPOSSIBLE)
        if guess is None:
            raise ValueError(f"no way found to crack these codes in {position.turns} guesses")
        return guess, total

    def total(self, position: Position, guess: int) -> int:
        """The total of this guess, with the best play after it."""
        parts = self._parts(position, guess)
        return len(position.codes) + sum(self.best(part)[1] for part in parts)

    def _solve(self, position: Position, limit: int) -> _Plan:
        """The best plan, or else a lower bound that reaches the limit."""
        plan = self._quick_plan(position)
        if plan.guess is not None or plan.total >= limit:
            return plan
        options = self._options(position)
        best = _Plan(limit, None)
        breadth = self._breadths[min(len(position.played), len(self._breadths) - 1)]
        tried: set[bytes] = set()
        hopeful = np.flatnonzero(options.bounds < limit)
        estimates = estimated_totals(options.sizes)[hopeful]
        for option in hopeful[estimates.argsort(kind="stable")].tolist():
            if options.bounds[option] >= best.total:
                continue
            guess = options.guesses[option]
            replies = self._space.replies(guess, position.codes).tobytes()
            if replies in tried:
                continue
            tried.add(replies)
            total = self._try(position, int(guess), options.floors, best.total)
            if total < best.total:
                best = _Plan(total, int(guess))
            if len(tried) == breadth:
                break
        self._known[position.key()] = best
        return best

    def _try(self, position: Position, guess: int, floors: NDArray[np.int64], limit: int) -> int:
        """A guess's total, tightened part by part, and given up once it reaches the limit."""
        parts = self._parts(position, guess)
        totals = [int(floors[len(part.codes)]) for part in parts]
        allowed = limit - len(position.codes)
        for i, part in enumerate(parts):
            if sum(totals) < allowed:
                totals[i] = self._quick_plan(part).total
        for i, part in enumerate(parts):
            if sum(totals) < allowed:
                totals[i] = self._solve(part, allowed - sum(totals) + totals[i]).total
        return len(position.codes) + sum(totals)

    def _quick_plan(self, position: Position) -> _Plan:
        """A plan or a lower bound, from memory or from looking one guess ahead."""
        key = position.key()
        if key not in self._known:
            obvious = obvious_guess(self._space, position.codes)
            if obvious and position.turns >= min(3, len(position.codes)):
                self._known[key] = _Plan(obvious[1], obvious[0])
            else:
                guesses, sizes, _, bounds = self._options(position)
                first = bounds.argmin()
                reached = sizes[first].max() <= 2 and bounds[first] < _IMPOSSIBLE
                self._known[key] = _Plan(
                    int(bounds[first]), int(guesses[first]) if reached else None
                )
        return self._known[key]

    def _parts(self, position: Position, guess: int) -> list[Position]:
        """The positions after a guess. The largest, likeliest to rule it out, comes first."""
        code = self._space.code(guess)
        parts = sorted(self._space.split(guess, position.codes).values(), key=len, reverse=True)
        return [position.after(code, part) for part in parts]

    def _options(self, position: Position) -> _Options:
        """The guesses to consider, each with a lower bound on its total."""
        played, codes, turns = position
        guesses = self._space.everything()
        if len(codes) >= _WORTH_SYMMETRY:
            guesses = distinct_guesses(self._space, played, codes)
        sizes = self._space.part_sizes(guesses, codes)
        # No guess splits some of these codes more ways than the best one splits them all.
        branches = int((sizes[:, :-1] > 0).sum(axis=1, dtype=np.uint8).max())
        # A guess that leaves every code is no progress, and must not be searched.
        floors = np.append(_perfect_totals(branches, turns - 1, len(codes) - 1), _IMPOSSIBLE)
        bounds = len(codes) + sum_over_parts(floors, sizes)
        return _Options(guesses, sizes, floors, bounds)


@lru_cache(maxsize=512)
def _perfect_totals(branches: int, turns: float, most: int) -> NDArray[np.int64]:
    """The totals for 0 to `most` codes, if every guess cracked one and split the rest evenly."""
    depths = [0]
    depth = 1
    while len(depths) <= most:
        depths += [depth if depth <= turns else _IMPOSSIBLE] * min(branches ** (depth - 1), most)
        depth += 1
    return np.cumsum(depths[: most + 1])
