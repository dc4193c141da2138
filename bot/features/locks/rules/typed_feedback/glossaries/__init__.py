"""Translates clues from Spanish, Portuguese, French and German into English."""

import re
from collections.abc import Sequence

from bot.features.locks.rules.typed_feedback import has_other_words
from bot.features.locks.rules.typed_feedback.glossaries.french import FRENCH
from bot.features.locks.rules.typed_feedback.glossaries.german import GERMAN
from bot.features.locks.rules.typed_feedback.glossaries.glossary import UNKNOWN, Glossary, folded
from bot.features.locks.rules.typed_feedback.glossaries.portuguese import PORTUGUESE
from bot.features.locks.rules.typed_feedback.glossaries.spanish import SPANISH

_GLOSSARIES = (SPANISH, PORTUGUESE, FRENCH, GERMAN)
_FOREIGN_WORDS = frozenset[str]().union(*(glossary.signs for glossary in _GLOSSARIES))
_ENGLISH_WORDS = re.compile(
    "the|is|are|and|but|of|one|two|three|four|all|none|nothing|not|well|right|wrong(?:ly)?"
    "|(?:mis)?placed|numbers?|digits?|bulls?|cows?|clue|hint|what|you"
)


def glossaries_for(text: str) -> list[Glossary]:
    """The glossaries of the languages that a paste seems to be in, likeliest first."""
    words = [word for line in text.splitlines() if _is_foreign(line) for word in _words(line)]
    signs = {glossary: sum(word in glossary.signs for word in words) for glossary in _GLOSSARIES}
    return sorted(filter(signs.get, signs), key=lambda glossary: -signs[glossary])


def translated(sentence: str, glossaries: Sequence[Glossary]) -> str | None:
    """A lower-case sentence in English, by the glossary that fits best; None if it is already."""
    if not glossaries:
        return None
    margin = _english_margin(_words(sentence))
    if margin > 0 or (margin == 0 and not has_other_words(sentence)):
        return None
    translations = (glossary.in_english(sentence) for glossary in glossaries)
    return min(translations, key=lambda translation: translation.count(UNKNOWN))


def sounds_english(text: str) -> bool:
    return _english_margin(_words(text)) > 0


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", folded(text))


def _is_foreign(line: str) -> bool:
    """Whether a line is in another language.

    One foreign word may be a name, as in "Mal: 682 1 0", unless it follows the digits.
    """
    words, after_digits = _words(line), re.findall(r"(?<=\d)\W*([a-z]+)", folded(line))
    signs = [word for word in (*words, *after_digits) if word in _FOREIGN_WORDS]
    return len(signs) > 1 and _english_margin(words) < 0


def _english_margin(words: Sequence[str]) -> int:
    """How many more English words there are than foreign ones.

    English wins a tie, since the foreign word may be a typo: "one correcto".
    """
    english = sum(bool(_ENGLISH_WORDS.fullmatch(word)) for word in words)
    foreign = sum(word in _FOREIGN_WORDS for word in words)
    return english - foreign + (english > 0)
