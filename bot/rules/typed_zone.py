"""Finds a time zone from its name, a city, a country or an offset, in any letter case."""

import difflib
import re
import unicodedata
from enum import Enum, auto
from functools import cache
from importlib.resources import files

from bot.rules.refusal import Refusal

LONGEST = 60

# What people call the zones that they live in, where the tz database has another name or none.
# "EST" there is a fixed offset, and nobody who types it wants to miss summer time.
COMMON = {
    "UTC": ("gmt", "z"),
    "America/New_York": (
        *("est", "edt", "et", "eastern", "nyc", "new york city"),
        *("boston", "washington", "miami", "atlanta", "philadelphia"),
    ),
    "America/Chicago": ("cst", "cdt", "ct", "central", "dallas", "houston", "austin"),
    "America/Denver": ("mst", "mdt", "mt", "mountain", "salt lake city"),
    "America/Los_Angeles": (
        *("pst", "pdt", "pt", "pacific", "la"),
        *("san francisco", "seattle", "san diego", "las vegas"),
    ),
    "America/Toronto": ("ottawa", "montreal"),
    "America/Sao_Paulo": ("rio", "rio de janeiro", "brasilia"),
    "Europe/London": ("uk", "bst", "united kingdom", "england", "manchester", "edinburgh"),
    "Europe/Paris": ("cet", "cest"),
    "Europe/Berlin": ("germany", "munich", "hamburg", "frankfurt"),
    "Europe/Madrid": ("spain", "barcelona"),
    "Europe/Rome": ("milan",),
    "Africa/Johannesburg": ("cape town",),
    "Asia/Kolkata": ("mumbai", "delhi", "new delhi", "bangalore", "bengaluru", "utc+5:30"),
    "Asia/Shanghai": ("china", "beijing", "shenzhen"),
    "Asia/Seoul": ("kst", "south korea"),
    "Asia/Tokyo": ("jst", "osaka"),
    "Australia/Sydney": ("aest", "aedt"),
    "Pacific/Auckland": ("new zealand", "wellington"),
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?00)?")


class BadZone(Enum):
    UNKNOWN = auto()
    NEARLY = auto()


def _plain(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join("".join(letters).lower().replace("_", " ").replace("−", "-").split())


def _table(name: str) -> list[list[str]]:
    text = files("tzdata").joinpath(name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


@cache
def _zones_by_name() -> dict[str, str]:
    """Where two zones claim a name, the later source wins."""
    every = [zone for (zone,) in _table("zones") if zone != "Factory"]
    inhabited = [(row[0], row[2]) for row in _table("zoneinfo/zone.tab")]
    countries = [code for code, _ in inhabited]
    country_names = {row[0]: row[1] for row in _table("zoneinfo/iso3166.tab")}
    pairs = [
        *((zone.rpartition("/")[2], zone) for zone in every if not zone.startswith("Etc/")),
        *((zone, zone) for zone in every),
        *((country_names[code], zone) for code, zone in inhabited if countries.count(code) == 1),
        *((zone.rpartition("/")[2], zone) for _, zone in inhabited),
        *((name, zone) for zone, names in COMMON.items() for name in names),
    ]
    return {_plain(name): zone for name, zone in pairs}


def _find(words: str) -> str | None:
    if offset := _OFFSET.fullmatch(words):
        west = -int(offset[1] + offset[2])  # the Etc zones count westwards
        return _zones_by_name().get(f"etc/gmt{west:+}") if west else "UTC"
    return _zones_by_name().get(re.sub(r"( standard| daylight)? time$", "", words))


def suggest_zones(text: str, most: int = 25) -> list[str]:
    words, zones = _plain(text[:LONGEST]), _zones_by_name()
    if not words:
        return list(COMMON)[:most]
    holding = sorted((n for n in zones if words in n), key=lambda n: (n.find(words) > 0, len(n)))
    names = holding or difflib.get_close_matches(words, zones, cutoff=0.75)
    found = [_find(words), *(zones[name] for name in names)]
    return list(dict.fromkeys(filter(None, found)))[:most]


def read_zone(text: str) -> str:
    if len(text) <= LONGEST:
        if zone := _find(_plain(text)):
            return zone
        if text.strip() and (close := suggest_zones(text, 1)):
            raise Refusal(BadZone.NEARLY, text=text, zone=zone_label(close[0]))
    raise Refusal(BadZone.UNKNOWN, text=text)


def zone_label(zone: str) -> str:
    """A name for the zone that `read_zone` reads back."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"
    return zone.replace("_", " ")
