"""Knows a lock under any renaming of its digits, and any order of its columns and rows."""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from operator import itemgetter

from bot.features.locks.rules.puzzle import Clue, Puzzle

_TELLING_CLUES = 3  # any long paste has two that look like two of a given lock

Renaming = frozenset[tuple[str, str]]


def hides(clues: Iterable[Clue], puzzle: Puzzle) -> bool:
    """Whether a disguise of all its clues, or of all but one, is among these."""
    pasted = {clue for clue in clues if len(clue.guess) == puzzle.length}
    needed = max(len(puzzle.clues) - 1, min(len(pasted), _TELLING_CLUES))
    if len(pasted) < needed:
        return False
    for columns in permutations(range(puzzle.length)):
        reordered = itemgetter(*columns)
        options = [
            [
                frozenset(zip(reordered(own.guess), clue.guess, strict=True))
                for clue in pasted
                if clue.feedback == own.feedback
            ]
            for own in puzzle.clues
        ]
        if any(_agree(rows, frozenset()) for rows in combinations(options, needed)):
            return True
    return False


def _agree(rows: Sequence[list[Renaming]], so_far: Renaming) -> bool:
    """Whether one renaming from each row can be joined to the rest, still one digit for one."""
    if not len(so_far) == len(dict(so_far)) == len({new for _, new in so_far}):
        return False
    return not rows or any(_agree(rows[1:], so_far | renaming) for renaming in rows[0])
