"""The words for a clue."""

from bot.rules.lock.puzzle import Clue


def label(clue: Clue) -> str:
    if clue.placed and clue.misplaced:
        return f"{clue.correct} correct: {clue.placed} well placed, {clue.misplaced} misplaced"
    if clue.placed:
        return f"{clue.placed} correct and well placed"
    if clue.misplaced:
        return f"{clue.misplaced} correct but misplaced"
    return "Nothing is correct"
