"""Reading a code as people type or paste it."""

import re
import unicodedata
from enum import Enum, auto

from bot.core.refusal import Refusal
from bot.features.locks.rules.puzzle import Digits
from bot.parsing.digits import MAX_CODE_TEXT, plain_digits

_MARKDOWN = "`|~<>+="  # the separators that Unicode files under symbols


class BadCode(Enum):
    TOO_LONG = auto()
    NOT_A_DIGIT = auto()
    WRONG_LENGTH = auto()
    REPEATED_DIGIT = auto()


def read_code(text: str, length: int, repeats: bool = False) -> Digits:
    if len(text) > MAX_CODE_TEXT:
        raise Refusal(BadCode.TOO_LONG, length=length)
    code = "".join(c for c in plain_digits(text) if not _is_separator(c))
    if stray := re.search("[^0-9]", code):
        raise Refusal(BadCode.NOT_A_DIGIT, character=stray[0], length=length)
    if len(code) != length:
        raise Refusal(BadCode.WRONG_LENGTH, typed=len(code), length=length)
    for digit in code:
        if code.count(digit) > 1 and not repeats:
            raise Refusal(BadCode.REPEATED_DIGIT, digit=digit)
    return code


def _is_separator(character: str) -> bool:
    is_punctuation = unicodedata.category(character).startswith("P")
    return (
        is_punctuation
        or character.isspace()
        or unicodedata.normalize("NFKC", character) in _MARKDOWN
    )
