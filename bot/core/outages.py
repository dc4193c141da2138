"""The bot's own downtime, which must cost players nothing."""

from collections import Counter
from collections.abc import Iterable
from datetime import tzinfo
from itertools import groupby
from typing import NamedTuple

from bot.core.days import Day, end_of, start_of, today
from bot.core.time import DAY, HOUR, SECOND, Duration, Instant

HEARTBEAT = 10 * SECOND
SHORTEST_OUTAGE = 30 * SECOND  # a longer silence between heartbeats is downtime
EXCUSES_A_DAY = 2 * HOUR  # this much downtime in a day keeps it from breaking a streak


class Outage(NamedTuple):
    start: Instant
    end: Instant


def downtime(outages: Iterable[Outage], start: Instant, end: Instant) -> Duration:
    """How long the bot was down between two instants. Overlapping outages count once."""
    total, counted_to = 0, start
    for outage in sorted(outages):
        first, last = max(outage.start, counted_to), min(outage.end, end)
        if first < last:
            total, counted_to = total + last - first, last
    return total


def excused_days(outages: Iterable[Outage], zone: tzinfo) -> set[Day]:
    """The days on which the bot was down for so long that missing them breaks no streak."""
    by_day: dict[Day, list[Outage]] = {}
    for outage in outages:
        for day in range(today(outage.start, zone), today(outage.end, zone) + 1):
            by_day.setdefault(day, []).append(outage)
    return {
        day
        for day, those in by_day.items()
        if downtime(those, start_of(day, zone), end_of(day, zone)) >= EXCUSES_A_DAY
    }


def too_brief(outages: Iterable[Outage]) -> list[Outage]:
    """The outages that can excuse no day in any zone, even added to all within two days of them."""
    ordered = sorted(outages)
    a_day: Counter[int] = Counter()
    for outage in ordered:
        for day in range(outage.start // DAY, outage.end // DAY + 1):
            a_day[day] += min(outage.end, (day + 1) * DAY) - max(outage.start, day * DAY)

    def near(outage: Outage) -> Duration:
        return sum(a_day[day] for day in range(outage.start // DAY - 2, outage.end // DAY + 3))

    return [outage for outage in ordered if near(outage) < EXCUSES_A_DAY]


def by_the_hour(outages: Iterable[Outage]) -> list[Outage]:
    """Merges the outages that begin in the same hour into one of their total length."""
    merged = []
    for _, group in groupby(sorted(outages), key=lambda outage: outage.start // HOUR):
        those = [*group]
        start = those[0].start
        merged.append(Outage(start, start + downtime(those, start, max(o.end for o in those))))
    return merged
