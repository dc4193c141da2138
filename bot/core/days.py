"""Dates as day numbers, when each begins and ends in a time zone, and weeks and months."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple

from bot.core.time import HOUR, SECOND, Instant

Day = int  # a date, as the number of its daily puzzle

FIRST_DATE = date(2026, 1, 1)
EXTRA_HOUR = HOUR  # after midnight, in which a lock opened before it may still be finished
FIRST_ZONE = timezone(timedelta(hours=14))  # where on earth a date begins
LAST_ZONE = timezone(timedelta(hours=-12))  # and where it ends


def day_of(when: date) -> Day:
    return (when - FIRST_DATE).days + 1


def date_of(day: Day) -> date:
    return FIRST_DATE + timedelta(days=day - 1)


def today(now: Instant, zone: tzinfo) -> Day:
    return day_of(datetime.fromtimestamp(now // SECOND, zone).date())


def instant(day: Day, at: time, zone: tzinfo) -> Instant:
    """When a zone's clocks show this time on this day.

    If summer time repeats it, this is the first. If it skips it, this is just after the gap.
    """
    return int(datetime.combine(date_of(day), at, zone).timestamp()) * SECOND


def start_of(day: Day, zone: tzinfo) -> Instant:
    return instant(day, time(), zone)


def end_of(day: Day, zone: tzinfo) -> Instant:
    return start_of(day + 1, zone)


def offset(when: Instant, zone: tzinfo) -> timedelta:
    """How far the zone is ahead of UTC at that instant."""
    return datetime.fromtimestamp(when // SECOND, zone).utcoffset() or timedelta()


def cut_short(now: Instant, before: tzinfo, after: tzinfo) -> range:
    """The days that a change of time zone skips or ends early. Only a move east has any."""
    day = today(now, before)
    return (
        range(day, today(now, after) + 1) if end_of(day, after) < end_of(day, before) else range(0)
    )


def live_days(now: Instant) -> range:
    """The dates that could still be solved on time somewhere on earth."""
    return _live_from(now - now % HOUR)


@lru_cache(1)  # they change only on the hour, and every move asks
def _live_from(now: Instant) -> range:
    return range(max(1, today(now - EXTRA_HOUR, LAST_ZONE)), today(now, FIRST_ZONE) + 1)


def is_on_time(moment: Instant, due_at: Instant | None) -> bool:
    """Whether a solve at this moment counts. The rule is only here, and in no SQL."""
    return due_at is not None and moment <= due_at


def deadline(opened_at: Instant, midnight: Instant, earlier: Instant | None) -> Instant | None:
    """An hour after the `midnight` that ends a puzzle's date, if it was opened before then.

    The `earlier` deadline is kept if it is later, so that no change of zone takes time away.
    """
    return max(earlier or 0, midnight + EXTRA_HOUR) if opened_at < midnight else earlier


class Span(NamedTuple):
    """A run of days, with both ends included."""

    first: Day
    last: Day


ALL_TIME = Span(0, 9_999_999)


def week_of(day: Day) -> Span:
    monday = day - date_of(day).weekday()
    return Span(monday, monday + 6)


def month_of(day: Day) -> Span:
    when = date_of(day)
    return Span(day - when.day + 1, day - when.day + monthrange(when.year, when.month)[1])


def whole_year(year: int) -> Span:
    return Span(day_of(date(year, 1, 1)), day_of(date(year, 12, 31)))
