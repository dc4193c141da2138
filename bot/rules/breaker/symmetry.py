"""Skipping guesses that are only another guess with its colours or places swapped."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from bot.rules.breaker.space import Codes, Space
from bot.rules.breaker.variants import Code


def distinct_guesses(space: Space, played: Sequence[Code], codes: Codes) -> Codes:
    """At least one of each kind of guess, where `codes` are those left by the guesses played.

    Every test drops a guess only for a lower one that is as good, so each kind's lowest survives.
    """
    present = np.bincount(space.columns[:, codes].ravel(), minlength=space.symbols) > 0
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
        columns = space.columns[:, guesses]
        guesses = guesses[weights @ columns <= weights @ np.take(symbols, columns[list(places)])]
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


def _symmetries(space: Space, played: Sequence[Code]) -> Iterator[tuple[Code, Code]]:
    """Each shuffle of places that a renaming of symbols undoes, in every guess played."""
    for places in list(permutations(range(space.pegs)))[1:]:
        renamed: dict[int, int] = {}
        if all(
            renamed.setdefault(guess[source], symbol) == symbol
            for guess in played
            for source, symbol in zip(places, guess, strict=True)
        ):
            yield places, tuple(renamed.get(symbol, symbol) for symbol in range(space.symbols))
