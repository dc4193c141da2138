"""Reads a past date, a month or a puzzle's number, as people type them."""

import re
import unicodedata
from datetime import date, datetime
from enum import Enum, auto

from dateutil import parser

from bot.rules.boards import Span, month_of
from bot.rules.days import Day, date_of, day_of
from bot.rules.refusal import Refusal

LONGEST = 60
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AGO = {"today": 0, "yesterday": 1, "tomorrow": -1}


class BadDate(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()


def read_date(text: str, today: Day) -> Span:
    """One day, or a whole month. With no year, it is the latest that has begun."""
    words = " ".join(unicodedata.normalize("NFKC", text[: LONGEST + 1]).lower().split()).strip(
        "`*."
    )
    if len(text) > LONGEST:
        raise Refusal(BadDate.UNREADABLE, text=text)
    if (day := _relative(words, today)) is not None:
        return Span(day, day)

    # 2026-03-05 is never day-first; 5/3 could be either.
    orders = (False,) if re.match(r"\d{4}", words) else (True, False)
    readings = {span for order in orders if (span := _calendar(words, date_of(today), order))}
    past = {span for span in readings if 1 <= span.first <= today}
    if len(past) > 1:
        one, other = (f"{date_of(s.first).day} {date_of(s.first):%B}" for s in sorted(past))
        raise Refusal(BadDate.AMBIGUOUS, one=one, other=other)
    if not readings:
        raise Refusal(BadDate.UNREADABLE, text=text)
    return min(past or readings)


def _relative(words: str, today: Day) -> Day | None:
    if number := re.fullmatch(r"(?:puzzle|no\.?|number)? ?#? ?(\d{1,6})", words):
        return int(number[1])
    if ago := re.fullmatch(r"(\d{1,4}|a) (day|week)s? ago", words):
        return today - int(ago[1].replace("a", "1")) * (7 if ago[2] == "week" else 1)
    if words in _DAYS_AGO:
        return today - _DAYS_AGO[words]
    name = words.removeprefix("last ")
    for index, weekday in enumerate(_WEEKDAYS):
        if len(name) >= 3 and weekday.startswith(name):
            back = (date_of(today).weekday() - index) % 7
            return today - (back or (7 if name != words else 0))
    return None


def _calendar(words: str, today: date, day_first: bool) -> Span | None:
    # dateutil fills gaps from its default, so two different defaults show what was really typed.
    defaults = datetime(2000, 1, 1), datetime(2004, 3, 20)  # noqa: DTZ001
    try:
        one, other = (
            parser.parse(words.removeprefix("the "), default=d, ignoretz=True, dayfirst=day_first)
            for d in defaults
        )
        if one.month != other.month:
            return None
        whole_month = one.day != other.day
        found = date(one.year if one.year == other.year else today.year, one.month, one.day)
        # Before the archive is a year old, "31 December" is better refused as not yet here.
        if one.year != other.year and found > today and today.year > date_of(1).year:
            found = found.replace(year=today.year - 1)
        return month_of(day_of(found)) if whole_month else Span(day_of(found), day_of(found))
    except (ValueError, ArithmeticError):
        return None
