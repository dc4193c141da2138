"""Reads a time of day as people type it."""

import re
from datetime import time
from enum import Enum, auto

from bot.rules.refusal import Refusal

LONGEST = 30
_NAMED = {"noon": "12", "midday": "12", "12 noon": "12", "midnight": "0", "12 midnight": "0"}
_CLOCK = re.compile(
    r"(?:at )?(\d{1,2}?) ?(?:[:.,h：]? ?(\d\d)(?::00)?)?"
    r" ?(?:h|uhr|o['’]?clock)? ?(?:([ap])\.?m?\.?)?"
)


class BadTime(Enum):
    UNREADABLE = auto()
    NOT_ON_THE_HOUR = auto()


def read_time(text: str) -> time:
    words = " ".join(text[:LONGEST].lower().split()).strip("`*")
    if len(text) <= LONGEST and (clock := _CLOCK.fullmatch(_NAMED.get(words, words))):
        hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
        if half and (1 <= hour <= 12 or hour // 12 == (half == "p")):
            hour, half = hour % 12 + 12 * (half == "p"), None
        if not half and minute < 60 and (hour, minute) <= (24, 0):
            return time(hour % 24, minute)
    raise Refusal(BadTime.UNREADABLE, text=text)


def read_hour(text: str) -> int | None:
    """None for "off" and its like."""
    if text.strip().lower() in ("off", "no", "none", "never", "stop"):
        return None
    when = read_time(text)
    if when.minute:
        raise Refusal(BadTime.NOT_ON_THE_HOUR, hour=when.hour)
    return when.hour
