"""Puzzles that several tests share."""

import json
import os
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

from bot.core.scoring import score
from bot.features.locks.rules.generator import HITS, generate, grade
from bot.features.locks.rules.notes import IN, OUT, Fact
from bot.features.locks.rules.puzzle import DIGITS, Clue, Puzzle, Tier
from bot.features.locks.rules.space import space_of
from bot.features.locks.rules.typed_lock.reader import read_paste

EXPERT_LOCKS = int(os.environ.get("EXPERT_LOCKS", "30"))  # few, as each takes a while to make
COUNTS = {Tier.EASY: 1000, Tier.MEDIUM: 800, Tier.HARD: 250, Tier.EXPERT: EXPERT_LOCKS}
PUBLISHED = json.loads(Path(__file__).with_name("published_locks.json").read_text())
CASES = json.loads(Path(__file__).with_name("pasted_locks.json").read_text("utf-8"))


def clues_of(*rows):
    return tuple(Clue(*row) for row in rows)


def read_lock(text):
    return read_paste(text).clues


EXAMPLE = Puzzle(
    Tier.MEDIUM, "4502", clues_of(("1396", 0, 0), ("3972", 1, 0), ("1754", 0, 2), ("1503", 2, 0))
)


@cache
def _puzzle(tier, number):
    return generate(tier, Random(f"{tier} {number}"))


def puzzles(tier, count=None):
    return [_puzzle(tier, number) for number in range(count or COUNTS[tier])]


@cache
def every_easy_lock():
    """Up to renaming digits: the code is 012, and the others first appear in rising order."""
    rows = (Clue(guess, *score("012", guess)) for guess in map("".join, permutations(DIGITS, 3)))
    allowed = {row: space_of(3, False).allowed(row) for row in rows if row.feedback in HITS}

    @cache
    def may_follow(strangers):
        news = {row: [d for d in row.guess if int(d) >= 3 + strangers] for row in allowed}
        return [
            (row, strangers + len(new))
            for row, new in news.items()
            if "3456789"[strangers:].startswith("".join(new))
        ]

    return [
        Puzzle(Tier.EASY, "012", (a, b, c))
        for a, after_a in may_follow(0)
        for b, after_b in may_follow(after_a)
        for c, _ in may_follow(after_b)
        if (allowed[a] & allowed[b] & allowed[c]).bit_count() == 1 and grade([a, b, c]) is Tier.EASY
    ]


def random_lock(rng, length, rows, repeats):
    """True clues about a random code. With `repeats`, the code and the clues may have them."""

    def draw(repeating):
        return "".join((rng.choices if repeating else rng.sample)("0123456789", k=length))

    code = draw(repeats)
    guesses = [draw(rng.random() < 0.3) for _ in range(rows)]
    return tuple(Clue(guess, *score(code, guess)) for guess in guesses)


def noted(crossed="", marked=""):
    out = [Fact(OUT, digit) for digit in sorted(crossed)]
    return out + [Fact(IN, digit) for digit in sorted(marked)]
