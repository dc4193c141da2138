"""Why typed input was turned down."""

from enum import Enum

from bot.rules.lock.typed_code import BadCode
from bot.rules.lock.typed_lock import BadLock

WORDS: dict[Enum, str] = {
    BadCode.TOO_LONG: "That is too long for a code. Type just its {length} digits.",
    BadCode.NOT_A_DIGIT: "“{character}” is not a digit. Type {length} digits from 0 to 9.",
    BadCode.WRONG_LENGTH: "You typed {typed:digit/}, and this code has {length}. Try again.",
    BadCode.REPEATED_DIGIT: "You used {digit} more than once. The code's digits are all different.",
    BadLock.TOO_LONG: "That is over {limit:,} characters. Send just the clues, one to a line.",
    BadLock.NO_CLUES: (
        "I found no clues. Write one to a line, like “682 one is correct and well placed” "
        "or “682 1 0”."
    ),
    BadLock.TOO_MANY_CLUES: "That is {count} clues, and I can take up to {limit}. Leave some out.",
    BadLock.UNCLEAR_ROW: (
        "I could not read line {line}, “{row}”. Give the digits, then how many are well placed "
        "and how many misplaced, like “682 one is correct but misplaced” or “682 0 1”."
    ),
    BadLock.UNCLEAR_COLUMNS: (
        "Line {line}, “{row}”, names columns that I would misread. "
        "Put the digits first, then well placed, then misplaced."
    ),
    BadLock.WRONG_LENGTH: (
        "Line {line}, “{row}”, has a clue of {typed:digit/}. A lock has {least} to {most}."
    ),
    BadLock.MIXED_LENGTHS: (
        "Line {line}, “{row}”, has a clue of {typed} digits among clues of {length}. "
        "Make them all the same length."
    ),
    BadLock.TOO_MANY_CORRECT: (
        "Line {line}, “{row}”, counts {correct} correct in a clue of {length} digits. "
        "Check its numbers."
    ),
}
