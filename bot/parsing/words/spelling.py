"""Comparing words whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable

from bot.core.language import Language

DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
COUNTS = {word: count for count, word in enumerate((*DIGIT_NAMES[1:], "ten"), 1)}

# Thai and Lao, kana, and Chinese characters: no space shows where their words end.
UNSPACED = "[\u0e00-\u0eff\u3005\u3040-\u30ff\u3400-\u9fff]"
_LETTER = rf"(?!{UNSPACED})[^\W\d_]"
EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"  # anywhere but inside a word

_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "ħ": "h", "ə": "a"}
    | {"&": " and ", "ʻ": "", "ʼ": ""}
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A Japanese keyboard's hyphen key types "ー", which is a letter only after kana.
_LIKE_A_DASH = re.compile("[−─━]|(?<![\u3040-\u30ff\uff66-\uff9f])[ーｰ]+")
_PUNCTUATION = re.compile(r"(?<=[^\W\d])[.-]|-(?=[^\W\d])|(?<!\d),|,(?!\d)|[()、。`*!?]")


def with_hyphens(text: str) -> str:
    """Replaces the marks that look like a dash, though Unicode does not call them one."""
    return _LIKE_A_DASH.sub("-", text)


def plain(text: str) -> str:
    """The text in lower case, with no accents and single spaces."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    lowered = with_hyphens("".join(letters)).casefold()
    return " ".join(lowered.translate(_LETTERS).replace("_", " ").split())


def folded(text: str) -> str:
    """The text made `plain`, with only the punctuation that numbers need."""
    return " ".join(_PUNCTUATION.sub(" ", re.sub("['’]", "", plain(text))).split())


def spellings(names: Iterable[str]) -> set[str]:
    """Each name `folded`, and also as typed with no umlaut key: "grun" and "gruen"."""
    forms = (form for name in names for form in (name, name.lower().translate(_UMLAUTS)))
    return set(map(folded, forms)) - {""}


def items(listing: str, language: Language) -> list[str]:
    """Translates a phrase that is a list, and splits it at its commas."""
    return [item.strip() for item in re.split("[,、，]", language(listing))]


def words_in(listing: str, language: Language) -> set[str]:
    """Every spelling of every item in a translated list."""
    return spellings(items(listing, language))


def any_of(words: Iterable[str]) -> str:
    """A pattern that matches any of the words, trying the longest first."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


def within_one_typo(typed: str, word: str) -> bool:
    """Whether they differ by at most a letter added, dropped, changed or swapped with the next."""
    while typed and typed[0] == word[:1]:
        typed, word = typed[1:], word[1:]
    return word in (typed[1:], word[:1] + typed, word[:1] + typed[1:], typed[1::-1] + typed[2:])
