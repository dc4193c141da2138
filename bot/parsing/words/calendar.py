"""Translates a typed date, or a wait such as "in 2 hours", into English for the parsers."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import islice, product

from bot.core.days import Day, date_of, week_of
from bot.core.language import ENGLISH, Language
from bot.parsing.words import cldr, lists
from bot.parsing.words.spelling import EDGE, any_of, folded, words_in

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MOST_TRANSLATIONS = 64
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_AHEAD = {"last": -1, "this": 0, "next": 1}
_WEEKDAY, _MONTH, _WHICH = any_of(WEEKDAYS), any_of(_MONTHS), any_of(_AHEAD)
_UNIT, _PERIOD = "(?:day|week|month|year)", "(?:week|month|year)"
_IN_FIGURES = re.compile(r"(?<![\d./-])\d{1,4}(?:[./-]\d{1,4}){1,2}(?![\d/-]|\.\d)")

# The orders in which languages put things, and the English for each.
_ORDERS = {
    rf"ago (\d+) ({_UNIT})|(\d+) ({_UNIT}) ago": r"\1\3 \2\4 ago",
    rf"ago ({_UNIT})|({_UNIT}) ago": r"1 \1\2 ago",
    rf"({_WHICH}) ({_PERIOD}|{_WEEKDAY}|{_MONTH})": r"\1 \2",
    rf"({_PERIOD}|{_WEEKDAY}|{_MONTH}) ({_WHICH})": r"\2 \1",
    rf"(?:{_WEEKDAY} )?(\d\d? {_MONTH}(?: \d{{4}})?)(?: year| {_WEEKDAY})?": r"\1",
    rf"(\d{{4}} )?({_MONTH})( \d\d?)?(?: {_WEEKDAY})?": r"\3 \2 \1",
    rf"({_MONTH} \d{{4}}|\d{{4}}|{_WEEKDAY}|# \d+)": r"\1",
    rf"({_WEEKDAY} )?(\d\d?)": r"\1\2th",
    rf"(\d\d?) (?:({_WHICH}) month|month ({_WHICH}))": r"\1th of \2\3 month",
    rf"({_WHICH}) month (\d\d?)": r"\2th of \1 month",
    "this": "today",  # as in "ce soir", whose second word goes with the time
}
_IN_A_WEEK = re.compile(
    rf"(?=.*({_WEEKDAY}))(?=.*({_WHICH}))(?=.*week)\w+ \w+ \w+"  # "Freitag nächste Woche"
)


class _Glossary:
    """A language's words and their English. One may have several: "mar" is March and Tuesday."""

    def __init__(self, entries: Iterable[tuple[str, Iterable[str]]]) -> None:
        self._meanings = defaultdict[str, set[str]](set)
        for english, words in entries:
            for word in words:
                self._meanings[word].add(english)
        self._word = re.compile(rf"({any_of(self._meanings)}){EDGE}|(\d+(?:[.,]\d+)?|#)\.?|\S")

    def translations(self, words: str, known: dict[str, str]) -> set[str]:
        """Every word-for-word translation. `known` gives the English of some parts already."""
        meanings: list[Iterable[str]] = []
        for part in re.split(f"({any_of(known)})", words):
            if part in known:
                meanings.append([known[part]])
                continue
            for word, number in self._word.findall(part.lstrip(".")):
                meanings.append([number] if number else sorted(self._meanings.get(word, ())))
        translations = islice(product(*meanings), MOST_TRANSLATIONS)
        return {" ".join(filter(None, literal)) for literal in translations}


def dates_in_english(text: str, today: Day, language: Language) -> set[str]:
    """Each English date that the text could mean. There is none for a bare number."""
    words = folded(text)
    if language is ENGLISH or words.strip(".").isdecimal():
        return set()
    figures = {
        each: date for each in _IN_FIGURES.findall(words) if (date := _spelt(each, language))
    }
    translations = _date_words(language).translations(words, figures)
    return {english for literal in translations if (english := _in_order(literal, today))}


def wait_in_english(text: str, language: Language) -> str | None:
    if language is ENGLISH:
        return None
    for literal in sorted(_wait_words(language).translations(folded(text), {})):
        if found := re.fullmatch(r"in (.+)|(.+) in", literal):
            counted = re.sub(r"^(?=[a-z])", "1 ", found[1] or found[2])  # "через час"
            halved = re.sub(r"(?<=hour) half$", " 30", counted)
            return "in " + re.sub(r"(?<=hour )(\d\d)$", r"\1 minute", halved)
    return None


def _spelt(figures: str, language: Language) -> str | None:
    """Rewrites a date in figures as in "5 mar 2026", reading them in the language's own order."""
    parts = re.split(r"\D", figures)
    order = cldr.field_order(language.locale, "yMd" if parts[2:] else "Md")
    fields = dict(zip("yMd" if len(parts[0]) == 4 else order, parts, strict=False))
    day, month, year = (fields.get(field, "") for field in "dMy")
    if len(day) not in (1, 2) or len(year) not in (0, 2, 4) or not 1 <= int(month) <= 12:
        return None
    return f"{day} {_MONTHS[int(month) - 1]} {'20' * (len(year) == 2)}{year}".strip()


def _in_order(literal: str, today: Day) -> str | None:
    """Puts a word-for-word translation into English order. None if it is not a date."""
    if re.fullmatch(r"[+-]\d", literal):
        return date_of(today + int(literal)).isoformat()
    if found := _IN_A_WEEK.fullmatch(literal):
        monday = week_of(today + 7 * _AHEAD[found[2]]).first
        return date_of(monday + WEEKDAYS.index(found[1])).isoformat()
    for order, english in _ORDERS.items():
        if found := re.fullmatch(order, literal):
            return found.expand(english).strip()
    return None


@cache
def _date_words(language: Language) -> _Glossary:
    locale = language.locale
    ago, units = cldr.duration_words(locale, ("day", "week", "month", "year"), -1)
    periods: tuple[cldr.Unit, ...] = ("week", "month", "year")
    months = {name: cldr.month_names(locale, month) for month, name in enumerate(_MONTHS, 1)}
    fillers = cldr.literals(locale.date_formats["long"]) | words_in(lists.BESIDE_A_DATE, language)
    return _Glossary(
        [
            ("", (word for word in fillers if f"1{word}" not in months["jan"])),
            ("ago", ago),
            ("#", words_in(lists.PUZZLE, language)),
            ("last", words_in(lists.LAST, language)),
            ("this", words_in(lists.THIS, language)),
            ("next", words_in(lists.NEXT, language)),
            *units.items(),
            *months.items(),
            *((name, cldr.weekday_names(locale, day)) for day, name in enumerate(WEEKDAYS)),
            *((f"{days:+}", cldr.relative_names(locale, "day", days)) for days in range(-2, 3)),
            *(
                (f"{which} {unit}", cldr.relative_names(locale, unit, ahead))
                for which, ahead in _AHEAD.items()
                for unit in periods
            ),
            *((str(number), [word]) for word, number in lists.numbers(language).items()),
        ]
    )


@cache
def _wait_words(language: Language) -> _Glossary:
    marks, units = cldr.duration_words(language.locale, ("week", "day", "hour", "minute"), 1)
    return _Glossary(
        [
            ("", words_in(lists.AND, language)),
            ("in", marks | words_in(lists.IN, language)),
            ("half", words_in(lists.AND_A_HALF, language)),
            ("30 minute", words_in(lists.HALF_AN_HOUR, language)),
            ("hour", ["h"]),
            *units.items(),
            *((str(number), [word]) for word, number in lists.numbers(language).items()),
        ]
    )
