"""What a guess is worth: the guesses that a cracker can expect to need, counting that one."""

import math
from typing import Protocol

import numpy as np

from bot.core.scoring import score
from bot.features.pegs.rules.book import best_second_guess, opening_kind, opening_totals
from bot.features.pegs.rules.endgame import endgame_totals, surest_guess
from bot.features.pegs.rules.lookahead import estimated_totals, promising_guess
from bot.features.pegs.rules.search import Position, Search
from bot.features.pegs.rules.space import Space, space_of
from bot.features.pegs.rules.variants import CLASSIC, ENDGAME, Variant


class Grader(Protocol):
    """Finds the best guess in a position, and how many guesses any other can expect to need."""

    exact: bool

    def best(self, position: Position) -> int: ...

    def expected(self, position: Position, guess: int) -> float: ...


class Exact:
    """Grades against optimal play, with no limit on guesses. Only classic is small enough."""

    exact = True

    def __init__(self, space: Space) -> None:
        self._space = space
        self._search = Search(space)
        self._openings = opening_totals()

    def best(self, position: Position) -> int:
        if not position.played:
            return self._space.index(min(self._openings, key=self._openings.__getitem__))
        if len(position.played) == 1:
            (opening,) = position.played
            feedback = score(self._space.code(position.codes[0]), opening)
            return self._space.index(best_second_guess((opening, feedback)))
        return self._search.best(position)[0]

    def expected(self, position: Position, guess: int) -> float:
        if not position.played:
            return self._openings[opening_kind(self._space.code(guess))] / len(position.codes)
        return self._search.total(position, guess) / len(position.codes)


class OneStepAhead:
    """Grades by an estimate, from how evenly a guess splits the possible codes."""

    exact = False

    def __init__(self, space: Space) -> None:
        self._space = space

    def best(self, position: Position) -> int:
        return promising_guess(self._space, position.played, position.codes)

    def expected(self, position: Position, guess: int) -> float:
        sizes = self._space.part_sizes(np.array([guess]), position.codes)
        return float(estimated_totals(sizes)[0]) / len(position.codes)


class WithinLimit:
    """Grades the last guesses by the chance of cracking in time, and the rest by `earlier`."""

    def __init__(self, space: Space, earlier: Grader) -> None:
        self._space, self._earlier = space, earlier
        self.exact = earlier.exact

    def best(self, position: Position) -> int:
        if position.turns > ENDGAME:
            return self._earlier.best(unlimited(position))
        return surest_guess(self._space, position)

    def expected(self, position: Position, guess: int) -> float:
        if position.turns > ENDGAME:
            return self._earlier.expected(unlimited(position), guess)
        totals = endgame_totals(self._space, position, np.array([guess]))
        return int(totals[0]) / len(position.codes)


def unlimited(position: Position) -> Position:
    return position._replace(turns=math.inf)


def grader_for(variant: Variant) -> Grader:
    """A new grader. Make one for each game, so that what its search remembers is freed."""
    grader = Exact if variant.shape == CLASSIC.shape else OneStepAhead
    space = space_of(variant)
    return WithinLimit(space, grader(space))
