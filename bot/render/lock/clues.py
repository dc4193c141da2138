"""The words for a clue."""

from bot.language import ENGLISH, Language
from bot.rules.lock.puzzle import Clue


def label(clue: Clue, say: Language = ENGLISH) -> str:
    placed, misplaced = clue.placed, clue.misplaced
    if placed and misplaced:
        return say.plural(
            "{n} correct: {placed} well placed, {misplaced} misplaced",
            "{n} correct: {placed} well placed, {misplaced} misplaced",
            clue.correct,
            placed=placed,
            misplaced=misplaced,
        )
    if placed:
        # Translators: A clue. With its digits it must fit a phone's line: about 27 letters.
        return say.plural("{n} correct and well placed", "{n} correct and well placed", placed)
    if misplaced:
        # Translators: A clue. With its digits it must fit a phone's line: about 27 letters.
        return say.plural("{n} correct but misplaced", "{n} correct but misplaced", misplaced)
    return say("Nothing is correct")
