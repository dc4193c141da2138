"""Putting another language's clues into English, phrase by phrase.

Unlike the English reader, it trusts only the words that it lists. Any other becomes "unknown",
which no verdict may hold, so a hedge or a negation that nobody thought of is asked about.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property

from bot.parsing.digits import plain_digits

UNKNOWN = "unknown"

_LETTER = r"[^\W\d_]"
_NO_WORDS = r"https?://\S+|<t:\d+:\w>|^\W{0,4}(?:[a-z]|[ivx]{2,4})[.):]"  # the last is a bullet
_COUNT = r"(?:\d|zero|one|two|three|four|five|six)"
_REWRITES = {
    # "Tous ne sont pas bons" means that some are.
    rf"\b(?:all|these {_COUNT})(?= (?:\w+ ){{0,4}}not\b)": UNKNOWN,
    rf"(?<!of )\bthese ({_COUNT})\b": r"\1 of them",
    # A digit by name, and not a count.
    rf"(?<!of )\b(?:the|number) {_COUNT}\b(?! digits|\W{{1,3}}\d)": UNKNOWN,
    # "Mais une mauvaise place" may be said of one digit or of all.
    r"\bone (?=(?:correct |wrong |different )?place\b)": f"{UNKNOWN} ",
    # "Uno bien pero uno mal colocado" leaves out its first "colocado".
    rf"\bcorrect(?=\W+but {_COUNT} wrong placed)": UNKNOWN,
}


def folded(text: str) -> str:
    """In lower case, without accents, and with full-width marks as plain ones."""
    return plain_digits(unicodedata.normalize("NFKD", text.casefold()))


class Glossary:
    def __init__(self, signs: str, *meanings: Mapping[str, str]) -> None:
        """`signs` are words that give the language away. `meanings` map English to patterns.

        The first pattern that fits is taken.
        """
        self.signs = frozenset(signs.split())
        self._meanings = [pair for some in meanings for pair in some.items()]

    def in_english(self, text: str) -> str:
        text = folded(re.sub(r"\bn\.?[°º] ?(?=\d)", "#", text))
        text = re.sub(rf"(?<={_LETTER})['’ʼ-] ?(?={_LETTER})", " ", re.sub("[¿¡]", "", text))
        text = self._phrases.sub(self._meaning, text)
        for pattern, meaning in _REWRITES.items():
            text = re.sub(pattern, meaning, text)
        return text

    @cached_property
    def _phrases(self) -> re.Pattern[str]:
        known = "".join(f"({pattern})|" for _, pattern in self._meanings)
        return re.compile(rf"({_NO_WORDS})|(?<!{_LETTER})(?:{known}{_LETTER}+)(?!{_LETTER})")

    def _meaning(self, found: re.Match[str]) -> str:
        if found.lastindex is None:
            return UNKNOWN
        return found[1] or self._meanings[found.lastindex - 2][0]
