"""Why typed input was turned down."""

from enum import Enum

from bot.rules.lock.typed_code import BadCode

WORDS: dict[Enum, str] = {
    BadCode.TOO_LONG: "That is too long for a code. Type just its {length} digits.",
    BadCode.NOT_A_DIGIT: "“{character}” is not a digit. Type {length} digits from 0 to 9.",
    BadCode.WRONG_LENGTH: "You typed {typed:digit/}, and this code has {length}. Try again.",
    BadCode.REPEATED_DIGIT: "You used {digit} more than once. The code's digits are all different.",
}
