"""Reads when a rush should start, as people type it: `20:00`, `friday 8pm`, `in 2 hours`."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from dateutil import parser

from bot.rules.days import Day, date_of, day_of, today
from bot.rules.refusal import Refusal
from bot.rules.rush.event import LocalStart, RushFault
from bot.rules.time import DAY, HOUR, MINUTE, SECOND, Duration, Instant
from bot.rules.typed_time import BadTime, read_zoned_time
from bot.rules.zones import load_zone

LONGEST = 80
FURTHEST = 60 * DAY
_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE}
_AMOUNTS = {"a": 1, "an": 1, "half an": 0.5, "half a": 0.5} | {
    word: count
    for count, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
_AMOUNT = rf"(\d{{1,5}}(?:[.,]\d+)?|(?:{'|'.join(_AMOUNTS)})(?= ))"
_STRETCH = re.compile(
    rf"{_AMOUNT} ?(w(?:eeks?)?|d(?:ays?)?|h(?:ou)?r?s?|m(?:in(?:ute)?s?)?)(?:,? and|,)? ?"
)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def read_start(text: str, zone: ZoneInfo, now: Instant) -> tuple[Instant, LocalStart]:
    """Also as it stands on the clock in `zone`, for one that repeats."""
    words = " ".join(text[:LONGEST].lower().split()).strip("`*.")
    start = _read(words, zone, now) if len(text) <= LONGEST else None
    if start is None:
        raise Refusal(RushFault.UNREADABLE_START, text=text)
    when = start.in_zone(zone) if isinstance(start, LocalStart) else start
    if when <= now:
        raise Refusal(RushFault.START_HAS_PASSED)
    if when > now + FURTHEST:
        raise Refusal(RushFault.START_TOO_FAR, days=FURTHEST // DAY)
    if not isinstance(start, LocalStart):
        local = datetime.fromtimestamp(when // SECOND, zone)
        start = LocalStart(day_of(local.date()), time(local.hour, local.minute))
    return when, start


def _read(words: str, zone: ZoneInfo, now: Instant) -> Instant | LocalStart | None:
    if stamp := _TIMESTAMP.fullmatch(words):
        return int(stamp[1]) * SECOND
    if (ahead := _ahead(words)) is not None:
        return now + ahead
    parts = words.replace(",", " ").split()
    splits = [(parts[:cut], parts[cut:]) for cut in range(len(parts))]
    for day_words, time_words in [*splits, *((later, first) for first, later in splits[1:])]:
        if _days(" ".join(day_words), today(now, zone)) is None:
            continue
        try:
            at, named_zone = read_zoned_time(" ".join(time_words), zone)
        except Refusal as refusal:
            if refusal.reason is BadTime.UNREADABLE:
                continue
            raise
        if day_words[-1:] in (["tonight"], ["night"], ["evening"]) and 0 < at.hour < 12:
            at = at.replace(hour=at.hour + 12)
        there = load_zone(named_zone) if named_zone else zone
        starts = [
            LocalStart(day, at) for day in _days(" ".join(day_words), today(now, there)) or ()
        ]
        start = next((each for each in starts if each.in_zone(there) > now), starts[0])
        return start.in_zone(there) if named_zone else start
    return None


def _ahead(words: str) -> Duration | None:
    """Without its "in", `2h` is two o'clock."""
    rest = re.sub(r"(?<=h)(\d\d)$", r"\1m", words.removeprefix("in ").removesuffix(" from now"))
    if re.fullmatch(r"\d+h\d*", words) or not rest or _STRETCH.sub("", rest):
        return None
    return round(
        sum(
            (_AMOUNTS.get(amount) or float(amount.replace(",", "."))) * _UNITS[unit[0]]
            for amount, unit in _STRETCH.findall(rest)
        )
    )


def _days(words: str, today: Day) -> list[Day] | None:
    """Those that it could mean, soonest first."""
    words = re.sub(r"^(?:on|this|every) | (?:night|evening)$", "", words)
    named = {"": [0, 1], "today": [0], "tonight": [0], "evening": [0], "tomorrow": [1]}
    if words in named:
        return [today + ahead for ahead in named[words]]
    name = words.removeprefix("next ").removesuffix("s")
    for weekday, full_name in enumerate(_WEEKDAYS):
        if len(name) >= 3 and full_name.startswith(name):
            day = today + (weekday - date_of(today).weekday()) % 7
            return [day + 7] if day == today and words.startswith("next ") else [day, day + 7]
    # Only with its month in words, or the year first: 5/3 could be either of two dates.
    if re.fullmatch(r"\d{4}-\d\d?-\d\d?|(?=.*[a-z]{3})(?=.*\d)[a-z\d ]+", words):
        years = (datetime(date_of(today).year + ahead, 1, 1, tzinfo=UTC) for ahead in (0, 1))
        with suppress(ValueError, OverflowError):
            dates = [parser.parse(words, default=year, ignoretz=True) for year in years]
            return None if dates[0].time() != time() else [day_of(each.date()) for each in dates]
    return None
