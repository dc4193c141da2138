"""How both games score a guess."""

from collections.abc import Sequence
from typing import NamedTuple


class Feedback(NamedTuple):
    placed: int
    misplaced: int


def score(code: Sequence[object], guess: Sequence[object]) -> Feedback:
    """Each symbol of the code matches at most one of the guess, well-placed matches first."""
    placed = sum(a == b for a, b in zip(code, guess, strict=True))
    shared = sum(min(code.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Feedback(placed, shared - placed)
