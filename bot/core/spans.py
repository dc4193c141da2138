"""Runs of days: a week, a month or all time."""

from calendar import monthrange
from typing import NamedTuple

from bot.core.days import Day, date_of


class Span(NamedTuple):
    first: Day
    last: Day


ALL_TIME = Span(0, 9_999_999)


def week_of(day: Day) -> Span:
    monday = day - date_of(day).weekday()
    return Span(monday, monday + 6)


def month_of(day: Day) -> Span:
    date = date_of(day)
    return Span(day - date.day + 1, day - date.day + monthrange(date.year, date.month)[1])
