"""Finds the places in a lower-case phrase: "portland, maine", "us eastern", "europe/uk"."""

import re

from bot.core.language import Language
from bot.parsing.zones.places import NameKind, Place, key_of, words_of, year_of_offsets
from bot.parsing.zones.translated import places_named_in, without_fillers

MOST_WORDS = 12

# Whoever types Europe/Lodnon does not mean Europe at large.
_CONTINENT = re.compile(r"(?:africa|america|asia|atlantic|australia|europe|pacific)/(?=.)")
FILLER = {"time", "zone", "timezone", "tz", "standard", "daylight", "saving", "savings", "summer"}
FILLER |= {"winter", "local", "dst"}
_KINDS_OF_PLACE = {"city", "state", "province", "region", "county", "area", "island", "islands"}
_LEAD_IN = re.compile(
    r"(?:(?:i (?:a?m|live)|im) )?(?:in|from|near|upstate|greater|central|(?:city|state) of"
    r"|(?:north|south)? ?(?:east|west)?(?:ern)?) "
)


def _named(words: list[str], language: Language) -> list[Place]:
    """The places of this name as typed, or else without words such as "time" and "city"."""
    stem = [word for word in words if word not in FILLER]
    bare = [word for word in stem if word not in _KINDS_OF_PLACE]
    unfilled = without_fillers(" ".join(words), language).split()
    for name in (words, stem, [*stem, "time"], bare, unfilled):
        key = key_of(name)
        if key != "time" and (places := places_named_in(key, language)):  # Time is a town in Norway
            return places
    return []


def _inside(places: list[Place], named: list[Place]) -> list[Place]:
    """The places that lie in one of the named countries or regions."""
    areas = {place.area for place in named if place.is_area}
    return [place for place in places if any(map(place.lies_in, areas))]


def _on_that_time(places: list[Place], named: list[Place]) -> list[Place]:
    """The places whose clocks follow the named time, such as "AEST"."""
    if all(place.kind != NameKind.TIME for place in named):
        return []
    clocks = {year_of_offsets(place.zone) for place in named}
    return [place for place in places if year_of_offsets(place.zone) in clocks]


def _qualified(words: list[str], language: Language, depth: int = 2) -> list[Place]:
    """The places meant by a name and up to `depth` qualifiers: "Paris TX USA", "Sydney AEST"."""
    if (places := _named(words, language)) or not depth:
        return places
    for cut in range(len(words) - 1, 0, -1):
        if last := _named(words[cut:], language):
            first = _qualified(words[:cut], language, depth - 1)
            for narrow in (_inside, _on_that_time):
                if places := narrow(first, last) or narrow(last, first):
                    return places
    return []


def places_in(phrase: str, language: Language) -> list[list[Place]]:
    """The places that a phrase names, or else those of each part, as in "Osaka, Sapporo, Tokyo"."""
    continent = _CONTINENT.match(phrase)
    parts = re.split(r"[,;/|()]", phrase[continent.end() :] if continent else phrase)
    words = words_of(" ".join(parts))
    if not 0 < len(words) <= MOST_WORDS:
        return []
    if places := _qualified(words, language):
        there = [p for p in places if continent and p.zone.lower().startswith(continent[0])]
        return [there or places]
    if lead_in := _LEAD_IN.match(" ".join(words)):
        rest = words[len(lead_in[0].split()) :]
        if places := _qualified(rest, language):
            return [places]
    found = [places for part in parts if (places := _qualified(words_of(part), language))]
    # "London, Kentucky" is too small to be listed, and the state says more than the name does.
    return found[::-1] if found and any(place.is_area for place in found[-1]) else found
