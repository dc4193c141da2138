"""Why typed input was turned down."""

from enum import Enum

from bot.language import counted, phrase
from bot.rules.breaker.typed_code import BadCode
from bot.rules.breaker.variants import BadVariant

WORDS: dict[Enum, str] = {
    BadVariant.UNKNOWN: phrase("There is no variant called “{name}”. Choose one of: {names}."),
    BadVariant.FIXED_SHAPE: phrase(
        "In {name}, the pegs, colours and repeats are fixed. Choose custom to set your own."
    ),
    BadVariant.FIXED_GUESSES: phrase(
        "A game of {name} always has {guesses} guesses. Leave guesses out, or choose custom."
    ),
    BadVariant.CLASSIC_GUESSES: phrase(
        "A classic game has 8, 10 or 12 guesses. Pick one of those, or choose custom."
    ),
    BadVariant.PEGS: phrase(
        "A custom game has {least} to {most} pegs. Pick a number in that range."
    ),
    BadVariant.COLOURS: phrase(
        "A custom game has {least} to {most} colours. Pick a number in that range."
    ),
    BadVariant.GUESSES: phrase(
        "A custom game has {least} to {most} guesses. Pick a number in that range."
    ),
    BadVariant.TOO_FEW_COLOURS: phrase(
        "Without repeats, {pegs} pegs need at least {pegs} colours. Add colours, or allow repeats."
    ),
    BadCode.TOO_LONG: phrase("That is over {most} characters. Send just the code."),
    BadCode.WRONG_LENGTH: counted(
        "That has {given} peg, and this game needs {needed}.",
        "That has {given} pegs, and this game needs {needed}.",
        "given",
    ),
    BadCode.WRONG_DIGIT_COUNT: counted(
        "That has {given} digit, and this game needs {needed}.",
        "That has {given} digits, and this game needs {needed}.",
        "given",
    ),
    BadCode.UNKNOWN_COLOUR: phrase(
        "“{typed}” doesn't match this game's colours. Use {in_play}, or the numbers 1 to {colours}."
    ),
    BadCode.NOT_A_DIGIT: phrase("“{typed}” isn't a digit. This game uses the digits 0 to 9."),
    BadCode.REPEATED_COLOUR: phrase(
        "That repeats {colour}, and this game has no repeats. Use each colour once at most."
    ),
    BadCode.REPEATED_DIGIT: phrase(
        "That repeats {digit}, and this game has no repeats. Use each digit once at most."
    ),
}
