"""Reads a time of day in a language: "a las 8 de la tarde", "20 Uhr 30", "午後8時半"."""

import re
from collections import defaultdict
from functools import cache

from bot.core.language import ENGLISH, Language
from bot.core.time import HOUR, MINUTE, SECOND, Duration
from bot.parsing.words import cldr, lists
from bot.parsing.words.spelling import UNSPACED, any_of, folded, spellings, words_in

DAWN = 5
SLACK = 2  # hours by which people stretch a part of the day: "9 de la tarde"
_HALVES = {"am": range(12), "pm": range(12, 24)}
_PARTS = {lists.MORNING: range(1, 12), lists.AFTERNOON: range(12, 19), lists.EVENING: range(18, 24)}


def since_midnight(text: str, language: Language) -> list[Duration]:
    """Reads a time as the time since midnight. Empty if it cannot be read.

    "2 at night" gives both 2 and 26 hours, since it may belong to the evening before.
    """
    if language is ENGLISH or not (found := _pattern(language).fullmatch(folded(text))):
        return []
    named, part = found["named"], found["after"] or found["before"]
    hour = int(found["hour"]) if found["hour"] else _hours_by_name(language)[named]
    minute = 30 if found["half"] else int(found["minute"] or 0)
    hours = _within(hour, _parts(language)[part]) if part else [hour]
    if minute >= 60 or hour > 24 or len({each % 24 for each in hours}) > 1:
        return []
    if found["hour"] and hour == 24 and minute:
        return []
    return [each * HOUR + minute * MINUTE for each in hours]


def _within(hour: int, part: set[int]) -> list[int]:
    """The 24-hour readings of `hour` that are in, or nearest to, a part of the day."""
    hours = [hour] if hour > 12 else range(hour % 12, 24 + DAWN, 12)
    distances = {each: min(abs(each - inside) for inside in part) for each in hours}
    slack = 0 if part in map(set, _HALVES.values()) else SLACK
    return [each for each in hours if distances[each] == min(slack, *distances.values())]


@cache
def _parts(language: Language) -> dict[str, set[int]]:
    """The hours of each part of the day, by its names."""
    locale, parts = language.locale, defaultdict[str, set[int]](set)
    for listing, hours in _PARTS.items():
        for name in words_in(listing, language):
            parts[name].update(hours)
    rules = {key: _hours(rule) for key, (rule, *_) in locale.day_period_rules.get(None, {}).items()}
    for key, hours in sorted((rules | _HALVES).items()):  # so mornings come before nights
        for name in _period_names(language, key):
            is_night = key.startswith("night") and 11 not in parts[name]
            parts[name].update(hour % 24 for hour in hours)
            parts[name].update(hour % 24 + 24 for hour in hours if is_night and hour % 24 < DAWN)
    # "Mañana" and "morgen" alone are tomorrow.
    tomorrow = cldr.relative_names(locale, "day", 1)
    return {name: hours for name, hours in parts.items() if name not in tomorrow}


def _hours(rule: dict[str, int]) -> range:
    first = rule.get("from", rule.get("at", 0)) * SECOND // HOUR
    end = rule["before"] * SECOND // HOUR if "before" in rule else first + 1
    return range(first, end if end > first else end + 24)


def _period_names(language: Language, key: str) -> set[str]:
    periods = language.locale.day_periods
    return spellings(
        periods[context][width].get(key, "")
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
    )


@cache
def _hours_by_name(language: Language) -> dict[str, int]:
    noon = _period_names(language, "noon") | words_in(lists.NOON, language)
    midnight = _period_names(language, "midnight") | words_in(lists.MIDNIGHT, language)
    return lists.numbers(language) | dict.fromkeys(noon, 12) | dict.fromkeys(midnight, 24)


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    at, parts = words_in(lists.AT, language), _parts(language).keys()
    particles = {word for word in at if re.match(UNSPACED, word)}  # which follow: "20時に"
    oclock = cldr.literals(language.locale.datetime_skeletons["H"])
    oclock |= {"h"} | words_in(lists.OCLOCK, language)
    minutes = any_of(cldr.duration_words(language.locale, ("hour", "minute"), 1)[1]["minute"])
    return re.compile(
        rf"(?:{any_of(at)} ?)??(?:(?P<before>{any_of(parts - _HALVES.keys())}) ?)?"
        rf"(?:{any_of(at)} ?)?"
        rf"(?:(?P<hour>\d\d?)|(?P<named>{any_of(_hours_by_name(language))}))"
        rf"(?: ?(?:[:. ]|{any_of(oclock)}) ?(?P<minute>\d\d|\d(?= ?{minutes}))(?: ?{minutes})?)?"
        rf"(?: ?{any_of(oclock)})?"
        rf"(?(minute)|(?: ?(?P<half>{any_of(words_in(lists.AND_A_HALF, language))}))?)"
        rf"(?: ?(?P<after>{any_of(parts)}))?{any_of(particles)}?"
    )
