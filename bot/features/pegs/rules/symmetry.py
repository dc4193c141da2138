"""Skipping guesses that are only another guess with its colours or places swapped."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from bot.features.pegs.rules.space import Codes, Space
from bot.features.pegs.rules.variants import Code

_Order = NDArray[np.intp]


def distinct_guesses(space: Space, played: Sequence[Code], codes: Codes) -> Codes:
    """The guesses that differ by more than a swap. `codes` are those that `played` have left.

    A guess is dropped only for a lower one that is as good, so the lowest of its like survives.
    """
    present = np.bincount(space.columns.take(codes, axis=1).ravel(), minlength=space.symbols) > 0
    tried = {symbol for guess in played for symbol in guess}
    absent = [symbol for symbol in range(space.symbols) if not present[symbol]]
    untried = [symbol for symbol in range(space.symbols) if present[symbol] and symbol not in tried]

    keep = np.ones(len(space), np.bool_)
    for alike in (absent, untried):
        if len(alike) > 1:
            keep &= _first_used_in_order(space, alike)
    if space.repeats and len(absent) > 1:
        keep &= ~(space.columns == absent[1]).any(axis=0)

    guesses = np.flatnonzero(keep)
    weights = space.symbols ** np.arange(space.pegs)[::-1]
    for places, symbols in _symmetries(space, played):
        columns = space.columns.take(guesses, axis=1)
        guesses = guesses[weights @ columns <= weights @ symbols.take(columns[places])]
    return guesses


def _first_used_in_order(space: Space, alike: list[int]) -> NDArray[np.bool_]:
    """Which codes bring in these interchangeable symbols lowest first."""
    ranks = np.zeros(space.symbols, np.uint8)
    ranks[alike] = range(1, len(alike) + 1)
    in_order = np.ones(len(space), np.bool_)
    highest = np.zeros(len(space), np.uint8)
    for column in space.columns:
        rank = ranks.take(column)
        in_order &= rank <= highest + 1
        highest = np.maximum(highest, rank)
    return in_order


def _symmetries(space: Space, played: Sequence[Code]) -> Iterator[tuple[_Order, _Order]]:
    """Each shuffle of places that a renaming of symbols undoes, in every guess played."""
    shuffles = _shuffles(space.pegs)
    rows = np.array(played, np.intp).reshape(-1, space.pegs)
    each, shuffled = np.arange(len(shuffles))[:, None], rows[:, shuffles]
    # Rename as the guesses demand: where two demands clash, the check below fails.
    renamings = np.tile(np.arange(space.symbols), (len(shuffles), 1))
    renamings[each, shuffled] = rows[:, None]
    undone = (renamings[each, shuffled] == rows[:, None]).all(axis=(0, 2))
    return zip(shuffles[undone], renamings[undone], strict=True)


@cache
def _shuffles(pegs: int) -> _Order:
    """Every order of the places but their own."""
    return np.array(list(permutations(range(pegs))))[1:]
