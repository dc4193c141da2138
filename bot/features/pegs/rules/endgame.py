"""The last two guesses, where what matters is cracking the secret before they run out."""

import numpy as np
from numpy.typing import NDArray

from bot.features.pegs.rules.lookahead import guesses_to_try, obvious_guess
from bot.features.pegs.rules.search import Position
from bot.features.pegs.rules.space import Codes, Space
from bot.features.pegs.rules.variants import LOSS


def surest_guess(space: Space, position: Position) -> int:
    """The guess likeliest to crack the secret in time, from a shortlist if there are too many."""
    played, codes, turns = position
    if turns == 1:
        return int(codes[0])
    obvious = obvious_guess(space, codes)
    if obvious and obvious[1] < 2 * len(codes):  # it tells every code apart
        return obvious[0]
    guesses = guesses_to_try(space, played, codes)
    return int(guesses[endgame_totals(space, position, guesses).argmin()])


def endgame_totals(space: Space, position: Position, guesses: Codes) -> NDArray[np.intp]:
    """For each guess, the total guesses over all possible secrets, with `LOSS` for each lost."""
    codes = len(position.codes)
    sizes = space.part_sizes(guesses, position.codes)
    at_once = sizes[:, -1].astype(np.intp)
    if position.turns == 1:
        return codes + LOSS * (codes - at_once)
    in_time: NDArray[np.intp] = np.count_nonzero(sizes, axis=1)  # one code for each reply
    return 2 * codes - at_once + LOSS * (codes - in_time)
