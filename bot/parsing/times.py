"""Reads a time of day as people type it."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.core.language import ENGLISH, Language
from bot.core.refusal import Refusal
from bot.core.time import HOUR, MINUTE, SECOND, Instant
from bot.core.zones import load_zone
from bot.parsing.refusals import BadTime, BadZone
from bot.parsing.words import lists
from bot.parsing.words.calendar import dates_in_english
from bot.parsing.words.clock import since_midnight
from bot.parsing.words.spelling import UNSPACED, folded, words_in
from bot.parsing.zones import LONGEST as LONGEST_ZONE
from bot.parsing.zones import read_zone

LONGEST = 30
LONGEST_IN_WORDS = 50  # "a las ocho y media de la mañana"
_NAMED = {"noon": "12", "midday": "12", "12 noon": "12", "midnight": "0", "12 midnight": "0"}
_CLOCK = re.compile(
    r"(?:at )?(\d{1,2}?) ?(?:[:.,h：]? ?(\d\d)(?:(?<=[:.：]\d\d):00)?)?"
    r" ?(?:h|uhr|o['’]?clock)? ?(?:([ap])\.?m?\.?)?"
)
_MORNING = re.compile(r" (?:in the|every|each) morning$")
_EVENING = re.compile(r" (?:in the|every|each) (?:afternoon|evening)$")
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-zA-Z])?>")
# A zone follows a space, or is written on as in "9am+2" and "09:00Z". But "9-5" is a range.
_BEFORE_ZONE = re.compile(
    r",? (?![ap]\.?m\b|- |[\d:])(?:in )?|(?<=[\dm])(?=\+|z$|utc|gmt)|(?<=[\d ][ap]m)(?=[a-z])"
    rf"|(?<={UNSPACED})(?![\d ])",
    re.IGNORECASE,
)
_AFTER_ZONE = re.compile(rf"(?<={UNSPACED}) ?")  # "日本時間20時"
_OWN_ZONE = re.compile(r"\(?(?:(?:my|local) time|local|daily|every day)\)?", re.IGNORECASE)


def _clock(text: str, language: Language) -> time | None:
    if (when := _in_english(text)) is not None or len(text) > LONGEST_IN_WORDS:
        return when
    since = since_midnight(text, language)
    return time(since[0] // HOUR % 24, since[0] % HOUR // MINUTE) if since else None


def _in_english(text: str) -> time | None:
    words = " ".join(text[:LONGEST].lower().split()).strip("`*")
    words = _EVENING.sub("pm", _MORNING.sub("am", words))
    if len(text) <= LONGEST and (clock := _CLOCK.fullmatch(_NAMED.get(words, words))):
        hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
        if half and (1 <= hour <= 12 or hour // 12 == (half == "p")):
            hour, half = hour % 12 + 12 * (half == "p"), None
        if not half and minute < 60 and (hour, minute) <= (24, 0):
            return time(hour % 24, minute)
    return None


def read_zoned_time(text: str, zone: ZoneInfo, language: Language) -> tuple[time, str | None]:
    """A time, and the zone typed after it if any. A Discord timestamp is read in `zone`."""
    if len(text) > LONGEST + LONGEST_ZONE:
        raise Refusal(BadTime.UNREADABLE, text=text)
    words = " ".join(text.split()).strip("`*")
    if stamp := _TIMESTAMP.fullmatch(words):
        there = datetime.fromtimestamp(int(stamp[1]), zone)
        return time(there.hour, there.minute), None
    if (when := _clock(words, language)) is not None:
        return when, None
    for gap in reversed([*_BEFORE_ZONE.finditer(words)]):
        if (when := _clock(words[: gap.start()], language)) is not None:
            return when, _zone_beside_time(words[gap.end() :], zone, text, language)
    for gap in _AFTER_ZONE.finditer(words):
        if (when := _clock(words[gap.end() :], language)) is not None:
            return when, _zone_beside_time(words[: gap.start()], zone, text, language)
    raise Refusal(BadTime.UNREADABLE, text=text)


def _zone_beside_time(name: str, own: ZoneInfo, text: str, language: Language) -> str | None:
    """Reads the words beside a time as a zone. None if they mean the player's own."""
    if dates_in_english(name, 1, language):  # "20 Uhr Mo" is not in Missouri
        raise Refusal(BadTime.UNREADABLE, text=text)
    try:
        return None if _OWN_ZONE.fullmatch(name) else read_zone(name, language)
    except Refusal as refusal:
        if refusal.reason is BadZone.UNKNOWN:  # "9 or so" was never a zone
            raise Refusal(BadTime.UNREADABLE, text=text) from None
        # Someone in Dublin who types "9am IST" need not be asked.
        zones = refusal.details.get("zones")
        if refusal.reason is BadZone.AMBIGUOUS and isinstance(zones, tuple) and own.key in zones:
            return own.key
        raise


def read_hour_in(text: str, zone: ZoneInfo, now: Instant, language: Language) -> int | None:
    """The hour in `zone` when the typed time next comes round. None for "off" and its like."""
    if folded(text) in words_in(lists.OFF, ENGLISH) | words_in(lists.OFF, language):
        return None
    when, typed_zone = read_zoned_time(text, zone, language)
    if typed_zone is None or typed_zone == zone.key:
        if when.minute:
            raise Refusal(BadTime.NOT_ON_THE_HOUR, hour=when.hour)
        return when.hour
    there = datetime.fromtimestamp(now // SECOND, load_zone(typed_zone))
    date = there.date() + timedelta(days=when < there.time())
    here = datetime.combine(date, when, there.tzinfo).astimezone(zone)
    if here.minute:
        raise Refusal(BadTime.BETWEEN_HOURS, hour=here.hour, minute=here.minute)
    return here.hour
