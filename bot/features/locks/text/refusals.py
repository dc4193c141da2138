"""Why a move on a lock, or a pasted lock, was turned down."""

from enum import Enum

from bot.core.language import counted, phrase
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.chosen_codes import BadChoice
from bot.features.locks.rules.typed_code import BadCode
from bot.features.locks.rules.typed_lock.lines import BadLock

WORDS: dict[Enum, str] = {
    BadChoice.NO_SUCH_LOCK: phrase(
        "A code has 3 to 5 different digits, or 4 with one of them twice. `{nearest}` would work."
    ),
    # Translators: {wanted} and {nearest} are choices of the options tier and twist.
    BadChoice.WRONG_TIER: phrase(
        "“{wanted}” needs {length} different digits. For this code, use `{option}:{nearest}`."
    ),
    # Translators: {wanted} and {nearest} are choices of the options tier and twist.
    BadChoice.WRONG_TWIST: phrase(
        "“{wanted}” needs {length} digits, one of them twice. For this code, use "
        "`{option}:{nearest}`."
    ),
    # Translators: A pasted lock is one of the bot's own, but with other digits or in another order.
    LockFault.OWN_LOCK_PASTED: phrase(
        "That has the same pattern as a ranked lock that you have yet to finish. "
        "Paste it again when you have."
    ),
    LockFault.NO_BOARD: phrase("That board is gone. Open today's with `/daily`."),
    # Translators: In bold is the button "Type a code".
    LockFault.WHEELS_UNSET: counted(
        "Set {length} digit first, or press **Type a code**.",
        "Set all {length} digits first, or press **Type a code**.",
        "length",
    ),
    LockFault.TRIED_ALREADY: phrase(
        "You have already tried {code}, so that did not count. Try another code."
    ),
    LockFault.TOO_FAST: counted(
        "Slow down: after five wrong tries, you get one every five seconds. "
        "Wait {seconds} second and try again.",
        "Slow down: after five wrong tries, you get one every five seconds. "
        "Wait {seconds} seconds and try again.",
        "seconds",
    ),
    # Translators: In bold is the button "Unlock".
    LockFault.NO_MORE_HINTS: phrase("The hints have given you every digit. Press **Unlock**."),
    LockFault.STILL_LIVE: phrase(
        "People are still playing this one, so its code is secret. Try a hint."
    ),
    LockFault.NOT_SOLVED: phrase("Solve this lock first."),
    LockFault.TIER_AND_TWIST: phrase("Every twist is hard. Choose `tier` or `twist`, not both."),
    BadCode.TOO_LONG: counted(
        "That is too long for a code. Type just its {length} digit.",
        "That is too long for a code. Type just its {length} digits.",
        "length",
    ),
    BadCode.NOT_A_DIGIT: counted(
        "“{character}” is not a digit. Type {length} digit from 0 to 9.",
        "“{character}” is not a digit. Type {length} digits from 0 to 9.",
        "length",
    ),
    BadCode.WRONG_LENGTH: counted(
        "You typed {typed} digit, and this code has {length}. Try again.",
        "You typed {typed} digits, and this code has {length}. Try again.",
        "typed",
    ),
    BadCode.REPEATED_DIGIT: phrase(
        "That repeats the digit {digit}. The code's digits are all different."
    ),
    BadLock.TOO_LONG: counted(
        "That is over {limit:,} character. Send just the clues, one to a line.",
        "That is over {limit:,} characters. Send just the clues, one to a line.",
        "limit",
    ),
    # Translators: The examples must be ones that /solve reads. If in doubt, leave them in English.
    BadLock.NO_CLUES: phrase(
        "I found no clues. Write one to a line, like “682 one is correct and well placed” "
        "or “682 1 0”."
    ),
    BadLock.TOO_MANY_CLUES: counted(
        "That is {count} clue, and I can take up to {limit}. Leave some out.",
        "That is {count} clues, and I can take up to {limit}. Leave some out.",
        "count",
    ),
    # Translators: The examples must be ones that /solve reads. If in doubt, leave them in English.
    BadLock.UNCLEAR_ROW: phrase(
        "I could not read line {line}, “{row}”. Give the digits, then how many are well placed "
        "and how many misplaced, like “682 one is correct but misplaced” or “682 0 1”."
    ),
    BadLock.WRONG_LENGTH: counted(
        "Line {line}, “{row}”, has a clue of {typed} digit. A lock has {least} to {most}.",
        "Line {line}, “{row}”, has a clue of {typed} digits. A lock has {least} to {most}.",
        "typed",
    ),
    BadLock.MIXED_LENGTHS: counted(
        "Line {line}, “{row}”, has a clue of {typed} digit among clues of {length}. "
        "Make them all the same length.",
        "Line {line}, “{row}”, has a clue of {typed} digits among clues of {length}. "
        "Make them all the same length.",
        "typed",
    ),
    BadLock.HIDDEN_DIGITS: phrase(
        "Line {line}, “{row}”, has a cross where a digit may belong. Write out every digit."
    ),
    BadLock.NUMBERED_ROWS: phrase(
        "Line {line}, “{row}”, may start with the row's number. "
        "Write each clue's digits together, like “682”."
    ),
}
