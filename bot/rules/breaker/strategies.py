"""How the computer chooses a guess. It sees feedback, never the secret."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

import numpy as np

from bot.rules.breaker.space import space_of
from bot.rules.breaker.variants import Code, Row, Variant

_BEGINNER_RECALL = 0.3  # the chance that a beginner heeds any one row before the latest


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def next_guess(level: Level, variant: Variant, history: Sequence[Row], rng: Random) -> Code:
    """A guess not yet made, given true feedback on a secret not yet cracked."""
    space = space_of(variant)
    if level == Level.HARD:
        codes = space.possible(history)
        guesses = codes[:: len(codes) // 200 + 1]
        sizes = space.part_sizes(guesses, codes[:: len(codes) // 5000 + 1])
        return space.code(int(guesses[(sizes**2).sum(axis=1).argmin()]))
    heeded = history
    if level == Level.EASY:
        heeded = [*history[-1:], *(row for row in history[:-1] if rng.random() < _BEGINNER_RECALL)]
    codes = space.possible(heeded)
    codes = codes[np.isin(codes, [space.index(guess) for guess, _ in history], invert=True)]
    return space.code(int(codes[rng.randrange(len(codes))]))
