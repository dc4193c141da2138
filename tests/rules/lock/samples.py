"""Puzzles that several tests share."""

import json
from functools import cache
from pathlib import Path
from random import Random

from bot.rules.lock.generator import generate
from bot.rules.lock.puzzle import Clue, Puzzle, Tier
from bot.rules.scoring import score

COUNTS = {Tier.EASY: 1000, Tier.MEDIUM: 800, Tier.HARD: 250}
PUBLISHED = json.loads(Path(__file__).with_name("published_locks.json").read_text())


def clues_of(*rows):
    return tuple(Clue(*row) for row in rows)


EXAMPLE = Puzzle(
    Tier.MEDIUM, "4502", clues_of(("1396", 0, 0), ("3972", 1, 0), ("1754", 0, 2), ("1503", 2, 0))
)


@cache
def _puzzle(tier, number):
    return generate(tier, Random(f"{tier} {number}"))


def puzzles(tier, count=None):
    return [_puzzle(tier, number) for number in range(count or COUNTS[tier])]


def random_lock(rng, length, rows, repeats):
    """True clues about a random code. With `repeats`, the code and the clues may have them."""

    def draw(repeating):
        return "".join((rng.choices if repeating else rng.sample)("0123456789", k=length))

    code = draw(repeats)
    guesses = [draw(rng.random() < 0.3) for _ in range(rows)]
    return tuple(Clue(guess, *score(code, guess)) for guess in guesses)
