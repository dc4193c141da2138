"""Reading a code as people type or paste it."""

import re
import unicodedata
from enum import Enum, auto

from bot.core.refusal import Refusal
from bot.features.locks.rules.puzzle import Digits
from bot.parsing.words.spelling import DIGIT_NAMES, with_hyphens

MAX_CODE_TEXT = 100

_SHORTCODE = re.compile(f":({'|'.join(DIGIT_NAMES)}):", re.IGNORECASE | re.ASCII)
_INVISIBLE = ("Cf", "Mn", "Me")  # zero-width marks, and those that make a digit a keycap
_MARKDOWN = "`|~<>+="  # the separators that Unicode files under symbols


class BadCode(Enum):
    TOO_LONG = auto()
    NOT_A_DIGIT = auto()
    WRONG_LENGTH = auto()
    REPEATED_DIGIT = auto()


def read_code(text: str, length: int) -> Digits:
    if len(text) == len(set(text)) == length and text.isascii() and text.isdecimal():
        return text  # as nearly every code is
    if len(text) > MAX_CODE_TEXT:
        raise Refusal(BadCode.TOO_LONG, length=length)
    code = "".join(c for c in plain_digits(text) if not _separates(c))
    if stray := re.search("[^0-9]", code):
        raise Refusal(BadCode.NOT_A_DIGIT, character=stray[0], length=length)
    if len(code) != length:
        raise Refusal(BadCode.WRONG_LENGTH, typed=len(code), length=length)
    for digit in code:
        if code.count(digit) > 1:
            raise Refusal(BadCode.REPEATED_DIGIT, digit=digit)
    return code


def plain_digits(text: str) -> str:
    """The text with every script's digits, and emoji digits, as 0 to 9, and with plain dashes."""
    if text.isascii() and text.isdecimal():
        return text
    text = _SHORTCODE.sub(lambda name: str(DIGIT_NAMES.index(name[1].lower())), text)
    visible = (c for c in text if unicodedata.category(c) not in _INVISIBLE)
    return with_hyphens("".join(str(int(c)) if c.isdecimal() else c for c in visible))


def _separates(character: str) -> bool:
    is_punctuation = unicodedata.category(character).startswith("P")
    return (
        is_punctuation
        or character.isspace()
        or unicodedata.normalize("NFKC", character) in _MARKDOWN
    )
