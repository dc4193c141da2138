"""Why typed input was turned down."""

from enum import Enum

from bot.core.language import counted, phrase
from bot.features.pegs.rules.typed_code import BadCode
from bot.features.pegs.rules.variants import BadVariant

WORDS: dict[Enum, str] = {
    BadVariant.UNKNOWN: phrase("There is no variant called “{name}”. Choose one of: {names}."),
    # Translators: {name} is a variant. Name it and custom as the option variant's choices do.
    BadVariant.FIXED_SHAPE: phrase(
        "In {name}, the pegs, colours and repeats are fixed. Choose custom to set your own."
    ),
    BadVariant.FIXED_GUESSES: counted(
        "A game of {name} always has {guesses} guess. Leave guesses out, or choose custom.",
        "A game of {name} always has {guesses} guesses. Leave guesses out, or choose custom.",
        "guesses",
    ),
    BadVariant.CLASSIC_GUESSES: phrase(
        "A classic game has 8, 10 or 12 guesses. Pick one of those, or choose custom."
    ),
    BadVariant.PEGS: counted(
        "A custom game has {least} to {most} peg. Pick a number in that range.",
        "A custom game has {least} to {most} pegs. Pick a number in that range.",
        "most",
    ),
    BadVariant.COLOURS: counted(
        "A custom game has {least} to {most} colour. Pick a number in that range.",
        "A custom game has {least} to {most} colours. Pick a number in that range.",
        "most",
    ),
    BadVariant.GUESSES: counted(
        "A custom game has {least} to {most} guess. Pick a number in that range.",
        "A custom game has {least} to {most} guesses. Pick a number in that range.",
        "most",
    ),
    BadVariant.TOO_FEW_COLOURS: counted(
        "Without repeats, {pegs} peg needs at least {pegs} colour. Add colours, or allow repeats.",
        "Without repeats, {pegs} pegs need at least {pegs} colours. Add colours, or allow repeats.",
        "pegs",
    ),
    BadCode.TOO_LONG: counted(
        "That is over {most} character. Send just the code.",
        "That is over {most} characters. Send just the code.",
        "most",
    ),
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
    # Translators: {in_play} lists the colours with their letters, as in "R red, O orange".
    BadCode.UNKNOWN_COLOUR: phrase(
        "“{typed}” doesn't match this game's colours. Use {in_play}, or the numbers 1 to {colours}."
    ),
    BadCode.GUESSED_ALREADY: phrase(
        "That was already guess {number}, so it did not count. Try another."
    ),
    BadCode.NOT_A_DIGIT: phrase("“{typed}” isn't a digit. This game uses the digits 0 to 9."),
    # Translators: {colour} is a peg's colour as its button has it, so it cannot be inflected.
    BadCode.REPEATED_COLOUR: phrase(
        "That repeats {colour}, and this game has no repeats. Use each colour once at most."
    ),
    BadCode.REPEATED_DIGIT: phrase(
        "That repeats {digit}, and this game has no repeats. Use each digit once at most."
    ),
}
