"""The pool of rated locks, and the choice of a player's next.

The locks are shipped as data, since making them takes a minute. Each showing is disguised, so the
file gives nothing away. `python -m bot.features.rated.rules.pool` makes it again.
"""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random

from bot.features.leaderboards.rules.ratings import Rating, at_points, opponent_for
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.puzzle import Clue, Puzzle, Tier

FILE = Path(__file__).with_name("pool.txt")
PER_TIER = 300
NEARBY = 300  # the locks nearest to a player's level: none is met twice while others of them remain
DOUBT = 150  # points, by which a walkthrough may misjudge its lock
EXPECTED_SCORE = 0.73  # a draw is half a win, so this comes to about seven wins in ten

_BASE = {3: 350, 4: 620, 5: 880}  # points, by length
_A_STEP, _ACROSS_CLUES, _A_SUPPOSITION = 35, 25, 45


def estimate(puzzle: Puzzle) -> int:
    """A lock's first rating in points: more for each digit and step, and for harder steps."""
    return _BASE[puzzle.length] + sum(
        _A_STEP + _ACROSS_CLUES * (len(step.clues) > 1) + _A_SUPPOSITION * bool(step.chain)
        for step in walkthrough(puzzle)
    )


def shipped() -> list[tuple[Puzzle, Rating]]:
    """Each line is a rating, a tier, a code, and each clue followed by its two counts."""
    locks = []
    for points, tier, code, *rows in map(str.split, FILE.read_text("ascii").splitlines()):
        clues = tuple(Clue(row[:-2], int(row[-2]), int(row[-1])) for row in rows)
        locks.append((Puzzle(Tier(tier), code, clues), at_points(int(points), DOUBT)))
    return locks


def level_for(player: Rating) -> float:
    """The `mu` of the lock that would suit a player best."""
    return opponent_for(player, DOUBT, EXPECTED_SCORE)


def choose(nearest_first: Sequence[int], met: int) -> tuple[int, int]:
    """The nearest lock that a player has not met, and all that they have then met.

    Locks are numbered from 0, and `met` has a bit for each, so it never grows. Once all the nearby
    ones have been met, they are forgotten.
    """
    if all(met >> number & 1 for number in nearest_first):
        met &= ~sum(1 << number for number in nearest_first)
    chosen = next(number for number in nearest_first if not met >> number & 1)
    return chosen, met | 1 << chosen


def _line(puzzle: Puzzle) -> str:
    clues = (f"{clue.guess}{clue.placed}{clue.misplaced}" for clue in puzzle.clues)
    return " ".join([str(estimate(puzzle)), puzzle.tier, puzzle.code, *clues])


if __name__ == "__main__":
    made = (generate(tier, Random(f"{tier} {n}")) for tier, n in product(Tier, range(PER_TIER)))
    FILE.write_text("".join(f"{_line(puzzle)}\n" for puzzle in made), "ascii")
