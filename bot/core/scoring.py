"""Scores a guess against a code, for both locks and Code Breaker."""

from collections.abc import Sequence
from itertools import starmap
from operator import eq
from typing import NamedTuple


class Feedback(NamedTuple):
    placed: int
    misplaced: int


Scored = tuple[Sequence[object], Feedback]  # a guess in either game, and its feedback


def score(code: Sequence[object], guess: Sequence[object]) -> Feedback:
    """Counts the right symbols in the right and in the wrong place. Each counts at most once."""
    placed = sum(starmap(eq, zip(code, guess, strict=True)))
    shared = sum(min(code.count(each), guess.count(each)) for each in {*code}.intersection(guess))
    return Feedback(placed, shared - placed)
