"""The words for a clue, which the bot both prints and reads back."""

from bot.core.language import Language, counted, phrase
from bot.features.locks.rules.puzzle import Clue

_NOTHING = phrase("Nothing is correct")
# Translators: A clue. With its digits it must fit a phone's line: about 25 letters.
_PLACED = counted("{n} correct and well placed", "{n} correct and well placed")
# Translators: A clue. With its digits it must fit a phone's line: about 25 letters.
_MISPLACED = counted("{n} correct but misplaced", "{n} correct but misplaced")
# Translators: A clue. The words after {placed} and {misplaced} must suit any number.
_MIXED = counted(
    "{n} correct: {placed} well placed, {misplaced} misplaced",
    "{n} correct: {placed} well placed, {misplaced} misplaced",
)


def label(clue: Clue, say: Language) -> str:
    if clue.placed and clue.misplaced:
        return say(_MIXED, n=clue.correct, placed=clue.placed, misplaced=clue.misplaced)
    if clue.correct:
        return say(_PLACED if clue.placed else _MISPLACED, n=clue.correct)
    return say(_NOTHING)
