"""Why a move on a lock, or a typed one, was turned down."""

from enum import Enum

from bot.rules.lock.attempt import LockFault
from bot.rules.lock.typed_code import BadCode
from bot.rules.lock.typed_lock import BadLock

WORDS: dict[Enum, str] = {
    LockFault.NO_BOARD: "That board is gone. Open today's with `/daily`.",
    LockFault.NO_SUCH_DAY: "The first puzzle is #1, from 1 January 2026. Pick that or a later one.",
    LockFault.FUTURE_DAY: "That day has not come yet. Pick today or an earlier one.",
    LockFault.WHEELS_UNSET: "Set all {length} digits first, or press **Type a code**.",
    LockFault.TRIED_ALREADY: "You have already tried {code}, so that was free. Try another code.",
    LockFault.TOO_FAST: (
        "Slow down: after five wrong tries, you get one every five seconds. "
        "Wait {seconds:second/} and try again."
    ),
    LockFault.NO_MORE_HINTS: "The hints have given you every digit. Press **Unlock**.",
    LockFault.STILL_LIVE: "People are still playing this one, so its code is secret. Try a hint.",
    LockFault.NOT_SOLVED: "Solve this lock first.",
    LockFault.SHARED_ALREADY: "You have already shared this one.",
    LockFault.SHARED_IN_A_DM: "Nobody would see it here. Open `/daily` in a server to share it.",
    LockFault.ALL_SOLVED: "You have finished every past lock. `/practice` never runs out.",
    LockFault.LIVE_DAILY_PASTED: (
        "That is a daily puzzle that people are still playing. "
        "When its day comes for you, `/daily` has hints."
    ),
    LockFault.NO_DISCUSSION: "I cannot open a private thread here. `/setup` tells an admin why.",
    LockFault.DISCUSSION_CLOSED: "That thread is locked, full or closed to you. Ask a moderator.",
    LockFault.THREADS_SLOWED: "Discord is slowing new threads here. Try again {when:R}.",
    LockFault.NOWHERE_TO_SHARE: "The post's thread is closed to me. Share from another channel.",
    BadCode.TOO_LONG: "That is too long for a code. Type just its {length} digits.",
    BadCode.NOT_A_DIGIT: "“{character}” is not a digit. Type {length} digits from 0 to 9.",
    BadCode.WRONG_LENGTH: "You typed {typed:digit/}, and this code has {length}. Try again.",
    BadCode.REPEATED_DIGIT: "That repeats the digit {digit}. The code's digits are all different.",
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
    BadLock.HIDDEN_DIGITS: (
        "Line {line}, “{row}”, has a cross where a digit may belong. Write out every digit."
    ),
    BadLock.NUMBERED_ROWS: (
        "Line {line}, “{row}”, may start with the row's number. "
        "Write each clue's digits together, like “682”."
    ),
}
