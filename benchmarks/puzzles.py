"""How long a lock takes to make and to explain."""

import tracemalloc
from random import Random
from statistics import median, quantiles
from time import process_time

from benchmarks.ratios import compare
from bot.core.language import ENGLISH
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.puzzle import VARIETIES, Tier, Twist
from bot.features.locks.rules.space import space_of
from bot.features.locks.text.steps import numbered

PUZZLES = 500
TRACED = 20  # tracing is slow
TIMES_EASY = {Tier.MEDIUM: 20, Tier.HARD: 20, Tier.EXPERT: 100} | dict.fromkeys(Twist, 100)


def timed(function, *args):
    start = process_time()
    return function(*args), 1000 * (process_time() - start)


def spread(values, decimals=1):
    return f"{median(values):.{decimals}f} / {max(values):.{decimals}f}".rjust(16)


def peak_megabytes(tier):
    """The most that making locks holds at once, with the tables that the first one builds."""
    space_of.cache_clear()
    tracemalloc.start()
    for seed in range(TRACED):
        generate(tier, Random(seed))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main():
    print(f"{PUZZLES} puzzles a tier or twist, median / most")
    columns = ("generate ms", "99th centile", "walkthrough ms", "steps", "characters", "peak MB")
    print(f"{'tier':8}" + "".join(f"{column:>16}" for column in columns))
    medians = {}
    for tier in VARIETIES.values():
        rng = Random(tier.value)
        puzzles, making = zip(*(timed(generate, tier, rng) for _ in range(PUZZLES)), strict=True)
        chains, explaining = zip(*(timed(walkthrough, puzzle) for puzzle in puzzles), strict=True)
        medians[tier] = median(making)
        steps = [len(chain) for chain in chains]
        sizes = [
            len("\n".join(numbered(chain, puzzle.clues, ENGLISH)))
            for puzzle, chain in zip(puzzles, chains, strict=True)
        ]
        print(
            f"{tier:8}{spread(making)}{quantiles(making, n=100)[-1]:16.1f}{spread(explaining)}"
            f"{spread(steps, 0)}{spread(sizes, 0)}{peak_megabytes(tier):16.1f}"
        )
    for tier, times in TIMES_EASY.items():
        name = f"To make {tier}, median ms"
        compare(name, medians[tier], "easy", medians[Tier.EASY], at_most=times)


if __name__ == "__main__":
    main()
