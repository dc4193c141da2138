"""A language's own names for countries, zones' cities and times, each beside its English one."""

import re
from collections.abc import Iterator
from functools import cache

from babel.dates import NO_INHERITANCE_MARKER

from bot.core.language import ENGLISH, Language
from bot.parsing.words import lists
from bot.parsing.words.spelling import EDGE, any_of, items, spellings, words_in
from bot.parsing.zones.places import Kind, Place, called, key_of, words_of, year_of_offsets

BIG = 200  # the weight of another name for a city of a million: "Сальвадор"


def called_in(key: str, language: Language) -> list[Place]:
    listed = called(key)
    english = english_names(language).get(key)
    meant = called(key_of(words_of(english))) if english else []
    rivals = [place for place in listed if place.kind != Kind.OTHER_NAME or place.thousands >= BIG]
    if not (meant and rivals):
        return meant or listed
    clocks = {year_of_offsets(place.zone) for place in rivals}
    biggest = max(meant, key=lambda place: place.thousands)
    if year_of_offsets(biggest.zone) in clocks or any(p.kind == Kind.CLOCK for p in rivals):
        return listed
    # "Granada" is Spanish for Grenada. Neither is assumed.
    return [*listed, biggest._replace(thousands=max(place.thousands for place in rivals))]


def without_fillers(words: str, language: Language) -> str:
    """The "madrid" of "hora de madrid"."""
    return words if language is ENGLISH else _fillers(language).sub("", words)


@cache
def _fillers(language: Language) -> re.Pattern[str]:
    filler = any_of(words_in(lists.BESIDE_A_PLACE, language))
    return re.compile(rf"^(?:{filler}{EDGE} ?)+|(?:[ -]?{EDGE}{filler})+$")


@cache
def english_names(language: Language) -> dict[str, str]:
    """By key. A later kind of name wins: "Бразилия" is the country before it is a time."""
    if language is ENGLISH:
        return {}
    pairs = (*_times(language), *_cities(language), *_countries(language), *_nicknames(language))
    return {
        key_of(re.findall(r"[^\W_]+", spelling)): english
        for name, english in pairs
        if name not in (english, NO_INHERITANCE_MARKER)
        for spelling in spellings([name])
    }


def _times(language: Language) -> Iterator[tuple[str, str]]:
    for group, forms in language.locale.meta_zones.items():
        long = ENGLISH.locale.meta_zones.get(group, {}).get("long", {})
        if english := long.get("generic") or long.get("standard"):
            yield from ((name, english) for names in forms.values() for name in names.values())


def _cities(language: Language) -> Iterator[tuple[str, str]]:
    for zone, names in language.locale.time_zones.items():
        if "city" in names and not zone.startswith("Etc/"):
            yield names["city"], zone.rpartition("/")[2]


def _countries(language: Language) -> Iterator[tuple[str, str]]:
    english = ENGLISH.locale.territories
    return ((name, english.get(code, "")) for code, name in language.locale.territories.items())


def _nicknames(language: Language) -> Iterator[tuple[str, str]]:
    pairs = (item.partition("=") for item in items(lists.PLACES, language))
    return ((name, english) for name, _, english in pairs)
