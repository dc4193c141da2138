"""Judges guesses one step ahead.

A guess splits the possible codes into parts, one for each reply. The smaller the parts, the better
the guess.
"""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.features.pegs.rules.space import FEW_CODES, Codes, Space
from bot.features.pegs.rules.symmetry import distinct_guesses
from bot.features.pegs.rules.variants import Code

_Number = TypeVar("_Number", np.int64, np.float64)

_MOST_PAIRS = 3_000_000  # of a shortlisted guess and a code; a review pays it for every row
_MOST_GUESSES = 32_768
_GUESSES_PER_BIT = 0.27  # the extra that good play needs each time the codes double


def estimated_totals(sizes: NDArray[np.int32]) -> NDArray[np.float64]:
    """For each row of part sizes, about how many guesses would crack all its codes in turn."""
    size = np.arange(1, sizes.max() + 1)
    # A curve near the true means: 1 guess for one code, 1.5 for two, 4.3 for classic's 1,296.
    totals = (3 * size - 1) / 2 + _GUESSES_PER_BIT * size * np.log2(size)
    # Sums of 256ths are exact, so ties fall the same way on every machine.
    table = np.append(0, np.round(totals * 256) / 256)
    estimates: NDArray[np.float64] = sizes[0].sum() + sum_over_parts(table, sizes)
    return estimates


def sum_over_parts(table: NDArray[_Number], sizes: NDArray[np.int32]) -> NDArray[_Number]:
    """For each row of part sizes, the table's entries for all but the winning part, added up."""
    sums = np.zeros(len(sizes), table.dtype)
    for column in sizes.T[:-1]:
        if column.any():
            sums += table.take(column)
    return sums


def promising_guess(space: Space, played: Sequence[Code], codes: Codes) -> int:
    """The guess with the lowest estimate, of a shortlist when there are too many to try."""
    if (obvious := obvious_guess(space, codes)) is not None:
        return obvious[0]
    guesses = guesses_to_try(space, played, codes)
    return int(guesses[estimated_totals(space.part_sizes(guesses, codes)).argmin()])


def guesses_to_try(space: Space, played: Sequence[Code], codes: Codes) -> Codes:
    """The guesses worth judging: all that differ, or a shortlist if that would take too long."""
    guesses = distinct_guesses(space, played, codes)
    if len(guesses) > _MOST_GUESSES:
        possible, half = np.isin(guesses, codes), _MOST_GUESSES // 2
        guesses = np.append(_sample(guesses[possible], half), _sample(guesses[~possible], half))
    most = _MOST_PAIRS // len(codes)
    if len(guesses) > most and len(codes) > FEW_CODES:
        # A sample of the codes is enough to tell the good guesses from the poor.
        rough = estimated_totals(space.part_sizes(guesses, _sample(codes, FEW_CODES)))
        guesses = np.sort(guesses[rough.argsort(kind="stable")[:most]])
    return guesses


def obvious_guess(space: Space, codes: Codes) -> tuple[int, int] | None:
    """One of the codes that tells all the rest apart, or all but a pair, and its exact total.

    No guess does better: any other needs two guesses for every code, at the least.
    """
    if len(codes) <= 2:
        return int(codes[0]), 2 * len(codes) - 1
    if len(codes) > space.winning_reply:
        return None
    parts = [len(set(row)) for row in space.replies(codes[:, None], codes).tolist()]
    pairs = len(codes) - max(parts)
    return (int(codes[parts.index(max(parts))]), 2 * len(codes) - 1 + pairs) if pairs < 2 else None


def _sample(codes: Codes, most: int) -> Codes:
    """At most this many codes, evenly spaced, so that one position always gets one answer."""
    return codes[np.linspace(0, len(codes) - 1, min(most, len(codes)), dtype=np.intp)]
