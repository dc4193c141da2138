"""Finds a time zone from its name, an abbreviation, a place or an offset, in any letter case."""

import re
from functools import cache

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.zones import fixed_zone, zone_label
from bot.parsing.refusals import BadZone
from bot.parsing.words.spelling import UNSPACED, plain
from bot.parsing.zones.offsets import REAL_OFFSETS, split_offsets
from bot.parsing.zones.phrases import FILLER, places_in
from bot.parsing.zones.places import (
    country_by_zone,
    key_of,
    tz_table,
    well_known,
    words_of,
    year_of_offsets,
    zones_meant,
)
from bot.parsing.zones.translated import english_names, places_named_in, without_fillers
from bot.parsing.zones.typos import names_near

LONGEST = 100
MOST_CHOICES = 25
SHORTEST_START = 4  # a choice shows only its zone, so "usa" must not bring Istanbul for Uşak

# The zones offered before anything is typed, each with names that always mean it.
# "EST" in the tz database is a fixed offset, and nobody who types it wants to miss summer time.
COMMON = {
    "UTC": ("gmt", "z", "greenwich", "greenwich mean time", "coordinated universal time"),
    "America/New_York": ("est", "edt", "et", "eastern", "nyc", "boston", "philadelphia"),
    "America/Chicago": ("cst", "cdt", "ct", "central"),
    "America/Denver": ("mst", "mdt", "mt", "mountain"),
    "America/Los_Angeles": ("pst", "pdt", "pt", "pacific", "la", "san francisco", "san diego"),
    "America/Toronto": ("ottawa",),
    "America/Sao_Paulo": ("rio",),
    "Europe/London": ("bst", "manchester"),
    "Europe/Paris": ("cet", "cest", "central european time"),
    "Europe/Berlin": ("frankfurt",),
    "Europe/Madrid": ("spain", "barcelona"),
    "Europe/Rome": ("milan",),
    "Africa/Johannesburg": ("sast",),
    "Asia/Kolkata": ("delhi",),
    "Asia/Shanghai": ("china",),
    "Asia/Seoul": ("kst", "korea"),
    "Asia/Tokyo": ("jst",),
    "Australia/Sydney": ("aest", "aedt"),
    "Pacific/Auckland": ("wellington",),
}
_SIGNS = str.maketrans({"½": ".5", "¾": ".75", "±": "+"} | dict.fromkeys("–—‑‐", "-"))


def _tidy(text: str) -> str:
    """Normalises typed text, dropping the " · 14:30" that a suggestion is shown with."""
    return plain(text.partition(" · ")[0].translate(_SIGNS)).strip("`*\"'<>.!? ")


@cache
def _tz_names() -> dict[str, str]:
    return {plain(zone): zone for (zone,) in tz_table("zones") if "/" in zone}


def _zones_for(words: str, language: Language) -> list[str]:
    """The zones that the words name, likeliest first. More than one means they are ambiguous."""
    if zone := _tz_names().get(re.sub(r" ?/ ?", "/", words)):
        return [zone]
    offsets, name = split_offsets(words)
    found = places_in(name.strip(" ()"), language)
    if not offsets:
        zones = list(dict.fromkeys(zone for places in found for zone in zones_meant(places)))
        return zones if len(set(map(year_of_offsets, zones))) > 1 else zones[:1]

    # Beside a name, an offset only says which was meant: the zone keeps its summer time.
    named = [place for places in found for place in places if place.zone != "UTC"]
    fitting = [place for place in named if set(offsets) & set(year_of_offsets(place.zone))]
    if named:
        return zones_meant(fitting) or zones_meant(named) + _fixed(offsets)
    return _fixed(offsets) if found or set(words_of(name)) <= FILLER else []


def _fixed(offsets: list[int]) -> list[str]:
    return [fixed_zone(minutes) for minutes in offsets if minutes in REAL_OFFSETS]


def _nearly(words: str, language: Language) -> list[str]:
    """Zones to suggest for a misspelt name, or for an offset among unknown words."""
    offsets, name = split_offsets(words)
    name = without_fillers(re.sub(r"^\w+/|,.*", "", name), language)
    near = names_near(key_of([word for word in words_of(name) if word not in FILLER]), language)
    zones = [zone for key in near for zone in zones_meant(places_named_in(key, language))]
    return list(dict.fromkeys(zones + _fixed(offsets)))


def _completions(words: str, language: Language) -> list[str]:
    """The zones whose own name, or the name of a place in them, begins with these words."""
    start, key = re.compile(rf"(?<!\w){re.escape(words)}"), key_of(words_of(words))
    zones = [zone for zone in country_by_zone() if start.search(zone.lower().replace("_", " "))]
    if len(key) >= SHORTEST_START and "/" not in words:
        places = sorted(well_known(key), key=lambda place: -place.thousands)
        zones += [place.zone for place in places]
    if len(key) >= SHORTEST_START or re.match(UNSPACED, key):
        own = [name for name in english_names(language) if name.startswith(key)][:MOST_CHOICES]
        zones += [zone for name in own for zone in zones_meant(places_named_in(name, language))]
    return sorted(zones, key=lambda zone: zone not in COMMON)


def suggest_zones(text: str, language: Language) -> list[str]:
    words = _tidy(text[:LONGEST])
    if not words:
        return list(COMMON)
    zones = _zones_for(words, language) + _completions(words, language) or _nearly(words, language)
    return list(dict.fromkeys(zones))[:MOST_CHOICES]


def read_zone(text: str, language: Language) -> str:
    """Reads a zone, as a name for `load_zone`. A refusal gives any candidates as `zones`."""
    if len(text) > LONGEST:
        raise Refusal(BadZone.UNKNOWN, text=text)
    words = _tidy(text)
    zones = _zones_for(words, language)
    if len(zones) == 1:
        return zones[0]
    if zones:
        raise Refusal(BadZone.AMBIGUOUS, text=text, zones=tuple(zones[:MOST_CHOICES]))
    if close := tuple(_nearly(words, language)[:MOST_CHOICES]):
        raise Refusal(BadZone.NEARLY, text=text, zone=zone_label(close[0]), zones=close)
    raise Refusal(BadZone.NO_SUCH_OFFSET if split_offsets(words)[0] else BadZone.UNKNOWN, text=text)
