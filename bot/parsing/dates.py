"""Reads a past date, a month, a year or a puzzle's number, as people type them."""

import re
import unicodedata
from calendar import monthrange
from datetime import date, datetime

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.core.days import Day, Span, date_of, day_of, month_of, week_of, whole_year
from bot.core.language import DateStyle, Language
from bot.core.refusal import Refusal
from bot.parsing.refusals import BadDate
from bot.parsing.words.calendar import WEEKDAYS, dates_in_english
from bot.parsing.words.spelling import COUNTS, with_hyphens

LONGEST = 60
_DAYS_AGO = {"today": 0, "yesterday": 1, "last night": 1, "day before yesterday": 2, "tomorrow": -1}
_BACK = {"this": 0, "current": 0, "last": 1, "previous": 1, "past": 1, "next": -1}
_COUNTS = {"a": 1, **COUNTS}
_AGO = re.compile(
    rf"(\d{{1,3}}|\d{{4}}(?= ?[dw])|{'|'.join(_COUNTS)}) ?(day|week|month|year)s? (?:ago|back)"
)
_PERIOD = re.compile(rf"({'|'.join(_BACK)}) (week|month|year)(?:['’]?s)?")
_ORDINAL = re.compile(r"(?:([a-z]+),? )?(?:the )?(\d\d?) ?(?:st|nd|rd|th)(?: (?:of )?(\w+ month))?")


def read_date(text: str, today: Day, language: Language) -> Span:
    """Reads a day, week, month or year. With no year, it is the latest that has begun."""
    span, *others = readings(text, today, language)
    if not others:
        return span
    one, other = (language.date(date_of(s.first), DateStyle.DAY) for s in (span, *others))
    if is_bare_number(text):
        raise Refusal(BadDate.DAY_OR_NUMBER, date=one, number=others[0].first)
    raise Refusal(BadDate.AMBIGUOUS, one=one, other=other)


def readings(text: str, today: Day, language: Language) -> list[Span]:
    """What the text can mean: one span, or two if both are in the past, as for "5/3"."""
    spans = (
        list(dict.fromkeys(_in_english_or_own(text, today, language)))
        if len(text) <= LONGEST
        else []
    )
    if not spans:
        raise Refusal(BadDate.UNREADABLE, text=text)
    past = [span for span in spans if span.last >= 1 and span.first <= today]
    return past or [max(spans)]


def is_bare_number(text: str) -> bool:
    """Whether the text is only a number, which may be a day of the month or a puzzle's number."""
    return _words(text).isdecimal()


def _words(text: str) -> str:
    words = " ".join(with_hyphens(unicodedata.normalize("NFKC", text)).lower().split()).strip("`*.")
    return re.sub(r"^(?:(?:on|in|all of) )?(?:the )?", "", words)


def _in_english_or_own(text: str, today: Day, language: Language) -> list[Span]:
    """Tries English first, except that figures alone follow the language's own order."""
    english = _spans(_words(text), today)
    if english and any(map(str.isalpha, text)):
        return english
    meanings = (_spans(words, today) for words in dates_in_english(text, today, language))
    own = {tuple(spans) for spans in meanings if spans}
    return list(own.pop()) if len(own) == 1 else english


def _spans(words: str, today: Day) -> list[Span]:
    """Everything that lower-case English words could mean as a date."""
    # A number such as 2000, which is too early for the archive, is a puzzle once there is one.
    year = re.fullmatch(r"(?:year )?(20\d\d)", words)
    if year and int(year[1]) > min(today, date_of(1).year - 1):
        return [whole_year(int(year[1]))]
    if re.fullmatch(r"\d{1,2}", words):
        return [Span(day, day) for day in (*_latest_dated(int(words), today)[:1], int(words))]
    if (day := _day(words, today)) is not None:
        return [Span(day, day)]
    if span := _period(words, today):
        return [span]

    # "Last December" is not this one.
    name = words.removeprefix("last ")
    before = date_of(today if name == words else month_of(today).first - 1)
    # 2026-03-05 is never day-first; 5/3 could be either.
    orders = (False,) if re.match(r"\d{4}", words) else (True, False)
    return sorted(span for order in orders if (span := _calendar(name, before, order)))


def _latest_dated(number: int, today: Day) -> list[Day]:
    """Recent days with this day of the month, latest first, back to the last Friday the 31st."""
    return [day for day in range(today, today - 620, -1) if date_of(day).day == number]


def _weekday(name: str) -> int | None:
    return next((i for i, day in enumerate(WEEKDAYS) if name[2:] and day.startswith(name)), None)


def _day(words: str, today: Day) -> Day | None:
    if number := re.fullmatch(r"(?:puzzle|daily|lock|no\.?|number)? ?#? ?(\d{1,6})", words):
        return int(number[1])
    if (name := re.sub(r"['’]?s$", "", words)) in _DAYS_AGO:
        return today - _DAYS_AGO[name]
    if (ago := _AGO.fullmatch(words)) and ago[2] in ("day", "week"):
        return today - _count(ago[1]) * (7 if ago[2] == "week" else 1)
    if (weekday := _weekday(re.sub(r"^(?:last|this) ", "", words))) is not None:
        back = (date_of(today).weekday() - weekday) % 7
        return today - (back or (7 if words.startswith("last ") else 0))
    return _ordinal(words, today)


def _ordinal(words: str, today: Day) -> Day | None:
    """Reads "5th", "Friday the 13th" and "5th of last month"."""
    if not (found := _ORDINAL.fullmatch(words)):
        return None
    name, number, month_name = found.groups()
    month = _period(month_name, today) if month_name else None
    days = _latest_dated(int(number), month.last if month else today)
    if month_name:
        days = [day for day in days if month and day >= month.first]
    return next((day for day in days if not name or date_of(day).weekday() == _weekday(name)), None)


def _count(word: str) -> int:
    return _COUNTS.get(word) or int(word)


def _period(words: str, today: Day) -> Span | None:
    if found := _PERIOD.fullmatch(words):
        back = _BACK[found[1]]
    elif found := _AGO.fullmatch(words):
        back = _count(found[1])
    else:
        return None
    if found[2] == "week":
        return week_of(today - 7 * back)
    if found[2] == "month":
        return month_of(day_of(date_of(today) - relativedelta(months=back)))
    return whole_year(date_of(today).year - back)


def _calendar(words: str, today: date, day_first: bool) -> Span | None:
    """Reads a written date or month, such as "5 March", "5/3" or "March 2026"."""
    # dateutil fills gaps from its default, so two different defaults show what was really typed.
    defaults = datetime(2000, 1, 1), datetime(2004, 3, 20)  # noqa: DTZ001
    try:
        one, other = (
            parser.parse(words, default=d, ignoretz=True, dayfirst=day_first) for d in defaults
        )
        if one.month != other.month:
            return None
        whole_month = one.day != other.day
        found = one.date() if one.year == other.year else _latest(one.month, one.day, today)
        return month_of(day_of(found)) if whole_month else Span(day_of(found), day_of(found))
    except (ValueError, ArithmeticError):
        return None


def _latest(month: int, day: int, today: date) -> date:
    """The latest such date in the archive. With none, its first, to be refused as not yet here."""
    years = range(date_of(1).year, today.year + 5)
    dates = [date(year, month, day) for year in years if day <= monthrange(year, month)[1]]
    return max((each for each in dates if each <= today), default=dates[0])
