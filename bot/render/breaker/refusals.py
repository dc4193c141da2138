"""Why typed input was turned down."""

from enum import Enum

from bot.rules.breaker.typed_code import BadCode
from bot.rules.breaker.variants import BadVariant

WORDS: dict[Enum, str] = {
    BadVariant.UNKNOWN: "There is no variant called “{name}”. Choose one of: {names}.",
    BadVariant.FIXED_SHAPE: (
        "In {name}, the pegs, colours and repeats are fixed. Choose custom to set your own."
    ),
    BadVariant.FIXED_GUESSES: (
        "A game of {name} always has {guesses} guesses. Leave guesses out, or choose custom."
    ),
    BadVariant.CLASSIC_GUESSES: (
        "A classic game has 8, 10 or 12 guesses. Pick one of those, or choose custom."
    ),
    BadVariant.PEGS: "A custom game has {least} to {most} pegs. Pick a number in that range.",
    BadVariant.COLOURS: "A custom game has {least} to {most} colours. Pick a number in that range.",
    BadVariant.GUESSES: "A custom game has {least} to {most} guesses. Pick a number in that range.",
    BadVariant.TOO_FEW_COLOURS: (
        "Without repeats, {pegs} pegs need at least {pegs} colours. Add colours, or allow repeats."
    ),
    BadCode.TOO_LONG: "That is over {most} characters. Send just the code.",
    BadCode.WRONG_LENGTH: "That has {given:peg/}, and this game needs {needed}.",
    BadCode.WRONG_DIGIT_COUNT: "That has {given:digit/}, and this game needs {needed}.",
    BadCode.UNKNOWN_COLOUR: (
        "“{typed}” doesn't match this game's colours. Use {in_play}, or the numbers 1 to {colours}."
    ),
    BadCode.NOT_A_DIGIT: "“{typed}” isn't a digit. This game uses the digits 0 to 9.",
    BadCode.REPEATED_COLOUR: (
        "That repeats {colour}, and this game has no repeats. Use each colour once at most."
    ),
    BadCode.REPEATED_DIGIT: (
        "That repeats {digit}, and this game has no repeats. Use each digit once at most."
    ),
}
