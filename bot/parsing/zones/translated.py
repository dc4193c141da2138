"""Translates a language's own names for countries, cities and times into English ones."""

import re
from collections.abc import Iterator
from functools import cache

from babel.dates import NO_INHERITANCE_MARKER

from bot.core.language import ENGLISH, Language
from bot.parsing.words import lists
from bot.parsing.words.spelling import EDGE, any_of, items, spellings, words_in
from bot.parsing.zones.places import (
    NameKind,
    Place,
    key_of,
    places_named,
    words_of,
    year_of_offsets,
)

BIG = 200  # the weight from which a city's other name, like "Сальвадор", rivals a translation


def places_named_in(key: str, language: Language) -> list[Place]:
    """The places that a name means, either as it is listed or translated from this language."""
    listed = places_named(key)
    english = english_names(language).get(key)
    meant = places_named(key_of(words_of(english))) if english else []
    rivals = [
        place for place in listed if place.kind != NameKind.OTHER_NAME or place.thousands >= BIG
    ]
    if not (meant and rivals):
        return meant or listed
    clocks = {year_of_offsets(place.zone) for place in rivals}
    biggest = max(meant, key=lambda place: place.thousands)
    if year_of_offsets(biggest.zone) in clocks or any(p.kind == NameKind.TIME for p in rivals):
        return listed
    # "Granada" is Spanish for Grenada. Neither is assumed.
    return [*listed, biggest._replace(thousands=max(place.thousands for place in rivals))]


def without_fillers(words: str, language: Language) -> str:
    """Strips words that add nothing to a place: "hora de madrid" becomes "madrid"."""
    return words if language is ENGLISH else _fillers(language).sub("", words)


@cache
def _fillers(language: Language) -> re.Pattern[str]:
    filler = any_of(words_in(lists.BESIDE_A_PLACE, language))
    return re.compile(rf"^(?:{filler}{EDGE} ?)+|(?:[ -]?{EDGE}{filler})+$")


@cache
def english_names(language: Language) -> dict[str, str]:
    """The English for each name's key. In a clash, as for "Бразилия", a country beats a time."""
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
