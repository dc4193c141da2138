"""Looks up place names in `places.tsv`, and picks the time zones that they most likely mean.

The file is sorted and is bisected as bytes, since as objects it would be many times the size.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.core.zones import load_zone
from bot.parsing.words.spelling import plain

FILE = "places.tsv"
LANDSLIDE = 20  # a zone with this many times the people of any rival is chosen without asking

_SHORT_FORMS = {"saint": "st", "fort": "ft", "mount": "mt"}
# A year after every announced change to a zone's rules, so the answer does not depend on today.
_WEEKS = [datetime(2100, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(52)]


class NameKind(StrEnum):
    TIME = "z"  # the name of a time itself: "IST", "Romance Standard Time"
    TZ_NAME = "t"  # the last word of a zone's name, which is no guide to its size
    CITY = "c"
    OTHER_NAME = "o"  # read when typed in full, but never suggested: "Bombay"
    AREA = "a"  # a country, state or province
    CODE = "k"  # an area's: "BR", "TX"


class Place(NamedTuple):
    """A line of the file. An area with several zones has a line for each."""

    key: str
    kind: str
    area: str  # "US", or "US.TX"
    zone: str
    thousands: int  # of people, or a made-up weight for a name that is not a town's

    @property
    def is_area(self) -> bool:
        return self.kind in (NameKind.AREA, NameKind.CODE)

    def lies_in(self, area: str) -> bool:
        return f"{self.area}.".startswith(f"{area}.")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text))


def key_of(words: list[str]) -> str:
    """One key for "St. John's", "Saint Johns" and "stjohns". A leading "the" is dropped."""
    early = [_SHORT_FORMS.get(word, word) for word in words[:-1]]
    return "".join(early[early[:1] == ["the"] :] + words[-1:])


def tz_table(name: str) -> list[list[str]]:
    """The rows of a tab-separated file in the tzdata package."""
    text = files("tzdata").joinpath(name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


@cache
def country_by_zone() -> dict[str, str]:
    """The zones in which people live, each with its country's code."""
    return {row[2]: row[0] for row in tz_table("zoneinfo/zone.tab")}


@cache
def _listing() -> bytes:
    return files("bot.parsing.zones").joinpath(FILE).read_bytes()


def _lines_starting(start: str) -> str:
    listing, first = _listing(), start.encode()

    def line_holding(at: int) -> bytes:
        begins = listing.rfind(b"\n", 0, at) + 1
        return listing[begins : begins + len(first)]

    def find(line: bytes) -> int:
        return bisect_left(range(len(listing)), line, key=line_holding)

    return listing[find(first) : find(first + b"\xff")].decode()


def _places(lines: Iterable[str]) -> list[Place]:
    rows = (line.split("\t") for line in lines)
    return [Place(key, kind, area, zone, int(size)) for key, kind, area, zone, size in rows]


def places_named(key: str) -> list[Place]:
    return _places(_lines_starting(f"{key}\t").splitlines())


def well_known(start: str) -> list[Place]:
    """The places of 100,000 people or more whose usual name begins with `start`."""
    usual = NameKind.TIME + NameKind.CITY + NameKind.AREA
    lines = re.findall(rf"(?m)^\w+\t[{usual}]\t.*\t\d{{3,}}$", _lines_starting(start))
    return _places(lines)


@cache
def year_of_offsets(zone: str) -> tuple[int, ...]:
    """A zone's offset in minutes in each week of a year, to tell if two zones' clocks agree."""
    offsets = (week.astimezone(load_zone(zone)).utcoffset() or timedelta() for week in _WEEKS)
    return tuple(offset // timedelta(minutes=1) for offset in offsets)


def zones_meant(places: Iterable[Place]) -> list[str]:
    """The zones that these places could mean, likeliest first, or just one if it far outweighs.

    Zones in one country whose clocks agree count as one.
    """
    people = Counter[tuple[str, str]]()
    for place in places:
        people[place.area[:2], place.zone] += place.thousands
    leaders: dict[tuple[str, tuple[int, ...]], str] = {}
    totals = Counter[str]()
    for (country, zone), thousands in people.most_common():
        totals[leaders.setdefault((country, year_of_offsets(zone)), zone)] += thousands
    zones = [zone for zone, _ in totals.most_common()]
    rivals = (zone for zone in zones if year_of_offsets(zone) != year_of_offsets(zones[0]))
    return zones if any(LANDSLIDE * totals[z] > totals[zones[0]] for z in rivals) else zones[:1]
