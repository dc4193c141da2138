"""How the computer chooses a guess. It sees feedback, never the secret.

A row is a guess with its feedback. The book holds best guesses that were searched for in advance.
"""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from bot.features.pegs.rules.book import book_guess
from bot.features.pegs.rules.variants import Code, Row, Variant

_BEGINNER_RECALL = 0.3  # the chance that a beginner heeds any one row before the latest


class Level(StrEnum):
    EASY = "easy"  # any code that fits the latest row, and the earlier ones it remembers
    MEDIUM = "medium"  # any code that fits every row
    HARD = "hard"  # the book's guess if there is one, else the best one step ahead


def next_guess(level: Level, variant: Variant, history: Sequence[Row], rng: Random) -> Code:
    """A guess not yet made, given true feedback on a secret not yet cracked."""
    import numpy as np

    from bot.features.pegs.rules.lookahead import promising_guess
    from bot.features.pegs.rules.space import space_of

    if level == Level.HARD and (stored := book_guess(variant, history)):
        return stored
    space, played = space_of(variant), [guess for guess, _ in history]
    if level == Level.HARD:
        return space.code(promising_guess(space, played, space.possible(history)))
    heeded = history
    if level == Level.EASY:
        heeded = [*history[-1:], *(row for row in history[:-1] if rng.random() < _BEGINNER_RECALL)]
    codes = space.possible(heeded)
    codes = codes[np.isin(codes, [space.index(guess) for guess in played], invert=True)]
    return space.code(int(codes[rng.randrange(len(codes))]))
