"""Reads when a rush should start, as people type it: `20:00`, `friday 8pm`, `in 2 hours`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser

from bot.core.days import Day, date_of, day_of, today
from bot.core.language import ENGLISH, Language
from bot.core.refusal import Refusal
from bot.core.time import DAY, HOUR, MINUTE, SECOND, Duration, Instant
from bot.core.zones import load_zone
from bot.features.rush.rules.event import LocalStart, RushFault
from bot.parsing.refusals import BadTime
from bot.parsing.times import read_zoned_time
from bot.parsing.words import lists
from bot.parsing.words.calendar import WEEKDAYS, dates_in_english, wait_in_english
from bot.parsing.words.clock import DAWN, since_midnight
from bot.parsing.words.spelling import COUNTS, UNSPACED, any_of, folded, words_in

LONGEST = 80
FURTHEST = 60 * DAY
_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE}
_AMOUNTS = {"a": 1, "an": 1, "half an": 0.5, "half a": 0.5, **COUNTS}
_AMOUNT = rf"(\d{{1,5}}(?:[.,]\d+)?|(?:{'|'.join(_AMOUNTS)})(?= ))"
_DURATION = re.compile(
    rf"{_AMOUNT} ?(w(?:eeks?)?|d(?:ays?)?|h(?:ou)?r?s?|m(?:in(?:ute)?s?)?)(?:,? and|,)? ?"
)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_DAYS_AHEAD = {"": [0, 1], "today": [0], "tomorrow": [1], "tmrw": [1], "tmr": [1]}
_TODAY = re.compile(r"\bto(?=night\b)|\bthis (?=morning|afternoon|evening)")
_DAY = re.compile(
    r"(?:(?:on|this|every|each) )?(?P<name>.*?)\.? ?"
    r"(?P<part>\b(?:morning|afternoon|evening|night))?(?: (?:at|@|-))?"
)
_NTH = re.compile(r"(?:the |([a-z]{3,}) (?:the )?)?(\d\d?)(?:st|nd|rd|th)")
# Where a day and a time may meet with no space: "金曜20時", "Freitagabend".
_JOINT = re.compile(r"(?<= )|(?<=[^\W\d]|[)）])(?=\S)")
_DAY_THEN_HOUR = re.compile(r"\d+ \d\d? ?(?:h|uhr)")  # "vendredi 13 20h" is not at 13:20
_END_OF_DAY = re.compile(r"(?:at )?(?:(?:12 )?midnight|24(?:00)?(?!\d))")
_WEEKDAYS = re.compile(rf"\b(?:{'|'.join(WEEKDAYS)})s\b")
_DOTTED_I = {ord("İ"): "i"}  # a Turkish keyboard's capital, whose lower case is two characters
_month = parser.parserinfo().month

Split = tuple[str, str | None, str]  # the words for a day, for a part of it, and for a time


class Start(NamedTuple):
    when: Instant
    local: LocalStart  # as it stands on the clock, for one that repeats
    is_weekly: bool = False  # by its own words, as in "every sunday"


def read_start(text: str, zone: ZoneInfo, now: Instant, language: Language) -> Start:
    words = " ".join(text[:LONGEST].translate(_DOTTED_I).lower().split()).strip("`*.")
    start = _read(words, zone, now, language) if len(text) <= LONGEST else None
    if start is None:
        raise Refusal(RushFault.UNREADABLE_START, text=text)
    when = start.when if isinstance(start, Start) else start
    if when <= now:
        raise Refusal(RushFault.START_HAS_PASSED)
    if when > now + FURTHEST:
        raise Refusal(RushFault.START_TOO_FAR, days=FURTHEST // DAY)
    if isinstance(start, Start):
        return start
    local = datetime.fromtimestamp(when // SECOND, zone)
    return Start(when, LocalStart(day_of(local.date()), time(local.hour, local.minute)))


def _read(words: str, zone: ZoneInfo, now: Instant, language: Language) -> Instant | Start | None:
    if stamp := _TIMESTAMP.fullmatch(words):
        return int(stamp[1]) * SECOND
    ahead = _read_wait(wait_in_english(words, language) or words)
    if ahead is not None and not since_midnight(words, language):  # "20 h" is a time in French
        return now + ahead
    refusals = []
    for name, part, clock in (*_english_splits(words), *_foreign_splits(words, language)):
        if not _days_in_either(name, today(now, zone), language):
            continue
        if name and clock == str(date_of(today(now, zone)).year):  # "6 March 2026" has no time
            continue
        try:
            at, named_zone = read_zoned_time(clock, zone, language)
        except Refusal as refusal:
            refusals += [refusal] * (refusal.reason is not BadTime.UNREADABLE)
            continue
        overnight = _overnight(clock, language) if name and part != "night" else {False}
        if len(overnight) > 1:
            return None
        there = load_zone(named_zone) if named_zone else zone
        days = _days_in_either(name, today(now, there), language)
        starts = [_during(part, day + (True in overnight), at) for day in days]
        start = next((each for each in starts if each.in_zone(there) > now), starts[0])
        is_weekly = days[1:] == [days[0] + 7] and _says_every(words, language)
        return Start(start.in_zone(there), start._replace(zone_name=named_zone), is_weekly)
    if refusals:
        raise refusals[0]
    return None


def _says_every(words: str, language: Language) -> bool:
    every = any_of(words_in(lists.EVERY, ENGLISH) | words_in(lists.EVERY, language))
    before_a_day = rf"(?:^| )(?:{every})(?: (?!day)|(?={UNSPACED}))"
    return bool(_WEEKDAYS.search(words) or re.search(before_a_day, folded(words)))


def _english_splits(words: str) -> Iterator[Split]:
    parts = _TODAY.sub("today ", words.replace(",", " ")).split()
    splits = [(parts[:cut], parts[cut:]) for cut in range(len(parts))]
    for day_words, time_words in [*splits, *((later, first) for first, later in splits[1:])]:
        day, clock = _DAY.fullmatch(" ".join(day_words)), " ".join(time_words)
        # Or "6 march" would be six o'clock in the town of March.
        if day and not any(map(_month, time_words)) and not _DAY_THEN_HOUR.match(clock):
            yield day["name"], day["part"], clock


def _foreign_splits(words: str, language: Language) -> Iterator[Split]:
    if language is not ENGLISH:
        for joint in _JOINT.finditer(words):
            first, later = words[: joint.start()].strip(", "), words[joint.start() :]
            if not _DAY_THEN_HOUR.match(later):
                yield first, None, later


def _overnight(clock: str, language: Language) -> set[bool]:
    """Whether the time falls on the day after the one named, for each way of reading it.

    "Friday at 2 at night" could be either.
    """
    if _END_OF_DAY.match(clock):
        return {True}
    starts = (clock[:end] for end in range(len(clock), 0, -1))  # a zone may follow
    since = next(filter(None, (since_midnight(start, language) for start in starts)), [0])
    return {each >= DAY for each in since}


def _read_wait(words: str) -> Duration | None:
    """Reads a wait such as "in 2 hours". Without its "in", `2h` is two o'clock instead."""
    rest = re.sub(r"(?<=h)(\d\d)$", r"\1m", words.removeprefix("in ").removesuffix(" from now"))
    if re.fullmatch(r"\d+h\d*", words) or not rest or _DURATION.sub("", rest):
        return None
    return round(
        sum(
            (_AMOUNTS.get(amount) or float(amount.replace(",", "."))) * _UNITS[unit[0]]
            for amount, unit in _DURATION.findall(rest)
        )
    )


def _during(part: str | None, day: Day, at: time) -> LocalStart:
    """The start at a time in a part of a day. A night runs on past midnight."""
    if part == "night" and (at.hour < DAWN or at.hour == 12):
        return LocalStart(day + 1, at.replace(hour=at.hour % 12))
    is_pm = part not in (None, "morning") and 0 < at.hour < 12
    return LocalStart(day, at.replace(hour=at.hour + 12 * is_pm))


def _days_in_either(words: str, today: Day, language: Language) -> list[Day]:
    """The days that the words could mean, in English or else in the player's language."""
    if english := _days(words, today):
        return english
    meanings = dates_in_english(words, today, language)
    own = {tuple(_days(each.removeprefix("this "), today)) for each in meanings} - {()}
    return list(own.pop()) if len(own) == 1 else []


def _days(words: str, today: Day) -> list[Day]:
    """The days that English words could mean, soonest first."""
    if words in _DAYS_AHEAD:
        return [today + ahead for ahead in _DAYS_AHEAD[words]]
    name = words.removeprefix("next ").removesuffix("s")
    for weekday, full_name in enumerate(WEEKDAYS):
        if len(name) >= 3 and full_name.startswith(name):
            day = today + (weekday - date_of(today).weekday()) % 7
            return [day + 7] if day == today and words.startswith("next ") else [day, day + 7]
    # Only with its month in words, or the year first: 5/3 could be either of two dates.
    has_a_month = any(map(_month, re.findall(r"[a-z]+", words)))
    if re.fullmatch(r"(?=.*\d)[a-z\d ]+" if has_a_month else r"\d{4}-\d\d?-\d\d?", words):
        dates = []
        for ahead in (0, 1):
            year = datetime(date_of(today).year + ahead, 1, 1, tzinfo=UTC)
            with suppress(ValueError, OverflowError):  # 29 February is in only one of the two
                dates.append(parser.parse(words, default=year, ignoretz=True))
        if dates:
            return [day_of(each.date()) for each in dates if each.time() == time()]
    if nth := _NTH.fullmatch(words):
        year_ahead = ((day, date_of(day)) for day in range(today, today + 366))
        return [
            day
            for day, date in year_ahead
            if date.day == int(nth[2]) and WEEKDAYS[date.weekday()].startswith(nth[1] or "")
        ]
    return []
