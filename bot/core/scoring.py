"""How both games score a guess."""

from collections.abc import Sequence
from itertools import starmap
from operator import eq
from typing import NamedTuple


class Feedback(NamedTuple):
    placed: int
    misplaced: int


def score(code: Sequence[object], guess: Sequence[object]) -> Feedback:
    """Each symbol of the code matches at most one of the guess, well-placed matches first."""
    placed, symbols = sum(starmap(eq, zip(code, guess, strict=True))), set(guess)
    shared = sum(map(min, map(code.count, symbols), map(guess.count, symbols)))
    return Feedback(placed, shared - placed)
