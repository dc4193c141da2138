"""Disguising a lock, and recognising one of the bot's own among pasted clues.

A disguise renames the digits, and puts the columns and the rows in any order.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from operator import itemgetter
from random import Random

from bot.features.locks.rules.puzzle import DIGITS, Clue, Digits, Puzzle, Twist
from bot.parsing.digits import digits_in

_FEWEST_TO_MATCH = 3  # in any long paste, two clues look like two of a given lock by chance

Renaming = frozenset[tuple[str, str]]


def disguised(puzzle: Puzzle, rng: Random) -> Puzzle:
    """A copy of a plain lock that needs the same reasoning."""
    renamed = str.maketrans(DIGITS, "".join(rng.sample(DIGITS, len(DIGITS))))
    reordered = itemgetter(*rng.sample(range(puzzle.length), puzzle.length))

    def copy(digits: Digits) -> Digits:
        return "".join(reordered(digits)).translate(renamed)

    clues = [Clue(copy(clue.guess), *clue.feedback) for clue in puzzle.clues]
    return Puzzle(puzzle.tier, copy(puzzle.code), tuple(rng.sample(clues, len(clues))))


def has_code(name: str, puzzle: Puzzle) -> bool:
    """Whether showing this name beside a lock would tell everyone its code."""
    return puzzle.code in digits_in(name)


def gives_away(clues: Sequence[Clue], puzzle: Puzzle) -> bool:
    """Whether the clues include all of the puzzle's, or all but one; with a liar, all but two.

    Neither the code nor the liar comes into it, since a player could then test a guess for free.
    """
    return len(set(puzzle.clues) - set(clues)) <= 1 + (puzzle.twist is Twist.LIAR)


def contains_disguised(clues: Iterable[Clue], original: Sequence[Clue]) -> bool:
    """Whether the clues include a disguise of all of the original's, or of all but one."""
    length = len(original[0].guess)
    pasted = {clue for clue in clues if len(clue.guess) == length}
    needed = max(len(original) - 1, min(len(pasted), _FEWEST_TO_MATCH))
    if len(pasted) < needed:
        return False
    for columns in permutations(range(length)):
        reordered = itemgetter(*columns)
        options = [
            [
                frozenset(zip(reordered(own.guess), clue.guess, strict=True))
                for clue in pasted
                if clue.feedback == own.feedback
            ]
            for own in original
        ]
        if any(_agree(rows, frozenset()) for rows in combinations(options, needed)):
            return True
    return False


def _agree(rows: Sequence[list[Renaming]], so_far: Renaming) -> bool:
    """Whether one renaming from each row can be joined to the rest, still one digit for one."""
    if not len(so_far) == len(dict(so_far)) == len({new for _, new in so_far}):
        return False
    return not rows or any(_agree(rows[1:], so_far | renaming) for renaming in rows[0])
