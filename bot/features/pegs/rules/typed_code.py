"""Reading a code as people type it."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.tiles import without_tiles
from bot.features.pegs.rules.colours import COLOURS, OTHER_NAMES
from bot.features.pegs.rules.variants import Code, Row, Variant
from bot.parsing.words import lists
from bot.parsing.words.spelling import (
    DIGIT_NAMES,
    UNSPACED,
    any_of,
    plain,
    spellings,
    with_hyphens,
    words_in,
)

MAX_LENGTH = 200  # six of the longest shortcodes fit, with room to spare


class BadCode(Enum):
    TOO_LONG = auto()
    WRONG_LENGTH = auto()
    WRONG_DIGIT_COUNT = auto()
    UNKNOWN_COLOUR = auto()
    NOT_A_DIGIT = auto()
    REPEATED_COLOUR = auto()
    REPEATED_DIGIT = auto()
    GUESSED_ALREADY = auto()


_DIGIT_MARKS = {
    mark: digit for digit, word in enumerate(DIGIT_NAMES) for mark in (word, str(digit))
}
_COLOUR_MARKS = {
    **{
        mark: symbol
        for symbol, (name, letter, emoji, other_emoji) in enumerate(COLOURS)
        for mark in (name, letter.lower(), emoji, *other_emoji)
    },
    **{mark: digit - 1 for mark, digit in _DIGIT_MARKS.items() if digit},
}
_EMOJI = {colour.emoji for colour in COLOURS}
_NAMES = "|".join(colour.name for colour in COLOURS)
_SHORTCODE = re.compile(rf":(?:large_)?({_NAMES})(?:_large|_medium)?_(?:circle|square|heart):")
_WORD = re.compile(r"[^\W\d_]+|\S")
_MARK = re.compile("|".join([_NAMES, *DIGIT_NAMES, "."]))
_FILLER = ("and", "then")


def read_code(text: str, variant: Variant, language: Language) -> Code:
    """Reads a code from letters, names, numbers, emoji or shortcodes, in any mix, or refuses."""
    if len(text) > MAX_LENGTH:
        raise Refusal(BadCode.TOO_LONG, most=MAX_LENGTH)
    words = _without_and(_words(without_tiles(text)), language)
    code = tuple(symbol for word in words for symbol in _symbols(word, variant, language))
    if words == ["brown"] and variant.pegs == len("brown"):  # the one name that is also a code
        code = tuple(_COLOUR_MARKS[letter] for letter in "brown")
    elif (
        code and code == code[: variant.pegs] * 2 and words[0] in _EMOJI and words[-1] not in _EMOJI
    ):
        code = code[: variant.pegs]  # copied from a board, which gives the emoji and the letters
    check_code(code, variant, language)
    return code


def check_new(code: Code, rows: Sequence[Row]) -> None:
    """Refuses a guess that is on the board already."""
    if code in (made := [guess for guess, _ in rows]):
        raise Refusal(BadCode.GUESSED_ALREADY, number=made.index(code) + 1)


def check_code(code: Code, variant: Variant, language: Language) -> None:
    """Refuse a code that cannot be played in this variant."""
    for symbol in code:
        if symbol not in range(variant.symbols):
            known = not variant.digits and symbol in range(len(COLOURS))
            raise _unknown(COLOURS[symbol].name if known else str(symbol), variant, language)
    if len(code) != variant.pegs:
        reason = BadCode.WRONG_DIGIT_COUNT if variant.digits else BadCode.WRONG_LENGTH
        raise Refusal(reason, given=len(code), needed=variant.pegs)
    repeated = [symbol for symbol in code if code.count(symbol) > 1]
    if repeated and not variant.repeats:
        if variant.digits:
            raise Refusal(BadCode.REPEATED_DIGIT, digit=repeated[0])
        raise Refusal(BadCode.REPEATED_COLOUR, colour=COLOURS[repeated[0]].name)


def _words(text: str) -> list[str]:
    """Splits text into runs of letters and single other characters, dropping punctuation."""
    lowered = _SHORTCODE.sub(r" \1 ", with_hyphens(unicodedata.normalize("NFKC", text)).lower())
    words = _WORD.findall("".join(map(_tidied, lowered)))
    return [word for word in words if word not in _FILLER]


def _without_and(words: list[str], language: Language) -> list[str]:
    """Drops the player's word for "and".

    The Spanish "y" is kept among letters, where it is yellow, and dropped between Spanish words.
    """
    joins = words_in(lists.AND, language)
    has_own_words = any(len(word) > 1 and not _is_english(word) for word in words)
    return [
        word
        for place, word in enumerate(words, 1)
        if plain(word) not in joins
        or (_is_english(word) and not (has_own_words and 1 < place < len(words)))
    ]


def _is_english(word: str) -> bool:
    return all(mark in _COLOUR_MARKS for mark in _MARK.findall(word))


def _tidied(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category[0] == "M" or category == "Cf":  # keycap frames, emoji selectors, joiners
        return ""
    if category[0] == "P" or category in ("Sm", "Sk", "Cc"):  # separators and markdown
        return " "
    return character


def _symbols(word: str, variant: Variant, language: Language) -> list[int]:
    """The pegs that one word stands for: "red" is one, and "rgb" is three."""
    marks = _DIGIT_MARKS if variant.digits else _COLOUR_MARKS
    found = _MARK.findall(word)
    if not (variant.digits or _is_english(word)):
        marks, pattern = _translated_marks(language, variant.symbols)
        found = [mark for mark in pattern.findall(plain(word)) if mark]
    try:
        symbols = [marks[mark] for mark in found]
    except KeyError:
        raise _unknown(word, variant, language) from None
    if word.isdigit() and symbols[0] >= variant.symbols:  # named as typed, not as a colour
        raise _unknown(word, variant, language)
    return symbols


@cache
def _translated_marks(language: Language, in_play: int) -> tuple[dict[str, int], re.Pattern[str]]:
    """The peg for each word or letter of a language, and a pattern that finds them.

    A colour's initial counts if no other colour in play has it, and it is not an English one.
    """
    names = [language(colour.name) for colour in COLOURS]
    initials = [plain(name)[0] for name in names[:in_play]]
    marks = {each: symbol for symbol, each in enumerate(initials) if initials.count(each) == 1}
    for symbol, (name, others) in enumerate(zip(names, OTHER_NAMES, strict=True)):
        marks |= dict.fromkeys(spellings([name]) | words_in(others, language), symbol)
    marks |= _COLOUR_MARKS
    joins = (word for word in words_in(lists.AND, language) if re.match(UNSPACED, word))
    return marks, re.compile(f"{any_of(joins)}|({any_of(marks)}|.)")


def _unknown(typed: str, variant: Variant, language: Language) -> Refusal:
    if variant.digits:
        return Refusal(BadCode.NOT_A_DIGIT, typed=typed)
    in_play = ", ".join(f"{c.letter} {language(c.name)}" for c in COLOURS[: variant.symbols])
    return Refusal(BadCode.UNKNOWN_COLOUR, typed=typed, in_play=in_play, colours=variant.symbols)
