"""Clues in Spanish, Portuguese, French and German, as English that the reader knows."""

import re
from collections.abc import Sequence

from bot.features.locks.rules.typed_feedback import has_other_words
from bot.features.locks.rules.typed_feedback.glosses.french import FRENCH
from bot.features.locks.rules.typed_feedback.glosses.german import GERMAN
from bot.features.locks.rules.typed_feedback.glosses.glossary import UNKNOWN, Glossary, folded
from bot.features.locks.rules.typed_feedback.glosses.portuguese import PORTUGUESE
from bot.features.locks.rules.typed_feedback.glosses.spanish import SPANISH

_GLOSSARIES = (SPANISH, PORTUGUESE, FRENCH, GERMAN)
_FOREIGN_SIGNS = frozenset[str]().union(*(glossary.signs for glossary in _GLOSSARIES))
_ENGLISH_SIGNS = re.compile(
    "the|is|are|and|but|of|one|two|three|four|all|none|nothing|not|well|right|wrong(?:ly)?"
    "|(?:mis)?placed|numbers?|digits?|bulls?|cows?|clue|hint|what|you"
)


def glossaries_for(text: str) -> list[Glossary]:
    """Those of the languages that a paste shows signs of, likeliest first. English needs none."""
    words = [word for line in text.splitlines() if _is_foreign(line) for word in _words(line)]
    signs = {glossary: sum(word in glossary.signs for word in words) for glossary in _GLOSSARIES}
    return sorted(filter(signs.get, signs), key=lambda glossary: -signs[glossary])


def glossed(sentence: str, glossaries: Sequence[Glossary]) -> str | None:
    """By the glossary that knows most of its lower-case words, or None if it is English."""
    if not glossaries:
        return None
    lead = _lead_of_english(_words(sentence))
    if lead > 0 or (lead == 0 and not has_other_words(sentence)):
        return None
    glosses = (glossary.in_english(sentence) for glossary in glossaries)
    return min(glosses, key=lambda gloss: gloss.count(UNKNOWN))


def sounds_english(text: str) -> bool:
    return _lead_of_english(_words(text)) > 0


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", folded(text))


def _is_foreign(line: str) -> bool:
    """One foreign word may be a name, as in "Mal: 682 1 0", unless it follows the digits."""
    words, after_digits = _words(line), re.findall(r"(?<=\d)\W*([a-z]+)", folded(line))
    signs = [word for word in (*words, *after_digits) if word in _FOREIGN_SIGNS]
    return len(signs) > 1 and _lead_of_english(words) < 0


def _lead_of_english(words: Sequence[str]) -> int:
    """An English word outweighs a foreign one, which may be a slip: "one correcto"."""
    english = sum(bool(_ENGLISH_SIGNS.fullmatch(word)) for word in words)
    foreign = sum(word in _FOREIGN_SIGNS for word in words)
    return english - foreign + (english > 0)
