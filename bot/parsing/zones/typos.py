"""The well-known names that a misspelt one could have been."""

from difflib import SequenceMatcher

from bot.core.language import Language
from bot.parsing.words.spelling import within_one_typo
from bot.parsing.zones.places import well_known
from bot.parsing.zones.translated import english_names

SHORTEST = 5  # any shorter word is one slip from some town
LONG = 9  # from here a second slip still leaves no doubt: "Phillipines"


def _is_typo(typed: str, name: str) -> bool:
    if abs(len(typed) - len(name)) > 1:
        return False
    if len(typed) >= LONG:
        return SequenceMatcher(None, typed, name).ratio() > 0.8
    return within_one_typo(typed, name)


def names_near(key: str, language: Language) -> list[str]:
    """The names one typo away, biggest place first. The first letter is taken to be right."""
    if len(key) < SHORTEST:
        return []
    close = [place for place in well_known(key[0]) if _is_typo(key, place.key)]
    own = [name for name in english_names(language) if name[:1] == key[0] and _is_typo(key, name)]
    return list(dict.fromkeys([p.key for p in sorted(close, key=lambda p: -p.thousands)] + own))
