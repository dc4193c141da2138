"""Words for days and lengths of time, picked out of what Babel writes in a language."""

import re
from datetime import timedelta
from itertools import takewhile
from math import inf
from typing import Literal

from babel import Locale, dates

from bot.parsing.words.spelling import UNSPACED, folded, spellings

Unit = Literal["year", "month", "week", "day", "hour", "minute"]
_SECONDS = dict(dates.TIMEDELTA_UNITS)
_PLURALS = (1, 2, 5)  # enough to bring out each form of a noun
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def month_names(locale: Locale, month: int) -> set[str]:
    return spellings(
        locale.months[context][width][month]
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
    )


def weekday_names(locale: Locale, weekday: int) -> set[str]:
    """A weekday's names, with forms such as "sexta", "金曜", "freitags" and "пятницу"."""
    name, short = (locale.days["format"][width][weekday] for width in ("wide", "abbreviated"))
    stem = name[:-1] if re.match(UNSPACED, name) else name.partition("-")[0]
    this = dates.get_relative_name(_WEEKDAYS[weekday], 0, locale=locale) or ""
    inflected = [word for word in this.split() if word.startswith(name[:-1])]
    return spellings([name, short, stem, f"{stem}s", *inflected])


def relative_names(locale: Locale, unit: Unit, offset: int) -> set[str]:
    """The names for an offset in some unit, such as "yesterday" and "next month"."""
    return spellings([dates.get_relative_name(unit, offset, locale=locale) or ""])


def literals(pattern: dates.DateTimePattern) -> set[str]:
    """The fixed words in a date pattern, such as the "de" of "d 'de' MMMM"."""
    parts = dates.tokenize_pattern(pattern.pattern)
    return spellings(str(text).strip(" .") for kind, text in parts if kind == "chars")


def field_order(locale: Locale, skeleton: str) -> str:
    """The order in which a language writes a date's figures, such as "dMy"."""
    return "".join(dict.fromkeys(re.findall("[dMy]", locale.datetime_skeletons[skeleton].pattern)))


def duration_words(
    locale: Locale, units: tuple[Unit, ...], sign: int
) -> tuple[set[str], dict[Unit, set[str]]]:
    """A language's words for "in" (or for "ago", with a `sign` of -1), and each unit's names.

    They are found by comparing how Babel writes "in 2 hours", "in 1 day" and so on.
    """
    said = {unit: _said(locale, unit, sign) for unit in units}
    every = [text for texts in said.values() for text in texts]
    before = _shared_start(every)
    after = _shared_start([text[::-1] for text in every])[::-1]
    names = {
        unit: spellings(t.removeprefix(before).removesuffix(after).replace("#", "") for t in texts)
        for unit, texts in said.items()
    }
    return spellings([before, after]), names


def _shared_start(texts: list[str]) -> str:
    """The start that all the texts share, up to their number."""
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False))
    return "".join(column[0] for column in alike).partition("#")[0]


def _said(locale: Locale, unit: Unit, sign: int) -> list[str]:
    lengths = (timedelta(seconds=sign * count * _SECONDS[unit]) for count in _PLURALS)
    texts = (
        dates.format_timedelta(length, unit, inf, True, width, locale)
        for length in lengths
        for width in ("long", "short")
    )
    return [re.sub(r"\d+", "#", folded(text)) for text in texts]
