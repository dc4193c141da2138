"""Digits as people type or paste them."""

import re
import unicodedata

from bot.core.tiles import without_tiles
from bot.parsing.words.spelling import DIGIT_NAMES, with_hyphens

MAX_CODE_TEXT = 100

_SHORTCODE = re.compile(f":({'|'.join(DIGIT_NAMES)}):", re.IGNORECASE | re.ASCII)
_INVISIBLE = ("Cf", "Mn", "Me")  # zero-width marks, and those that make a digit a keycap


def plain_digits(text: str) -> str:
    """The text with every script's digits, and emoji digits, as 0 to 9, and with plain dashes."""
    if text.isascii() and text.isdecimal():
        return text
    text = _SHORTCODE.sub(lambda name: str(DIGIT_NAMES.index(name[1].lower())), without_tiles(text))
    visible = (c for c in text if unicodedata.category(c) not in _INVISIBLE)
    return with_hyphens("".join(str(int(c)) if c.isdecimal() else c for c in visible))


def digits_in(text: str) -> str:
    """Only the digits of a typed code."""
    return "".join(filter(str.isdecimal, plain_digits(text[:MAX_CODE_TEXT])))
