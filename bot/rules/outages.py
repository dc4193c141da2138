"""The bot's own downtime, which must cost players nothing."""

from collections.abc import Iterable
from datetime import tzinfo
from typing import NamedTuple

from bot.rules.days import Day, end_of, start_of, today
from bot.rules.time import HOUR, SECOND, Duration, Instant

HEARTBEAT = 10 * SECOND
SHORTEST_OUTAGE = 30 * SECOND  # a longer silence between heartbeats is downtime
EXCUSES_A_DAY = 2 * HOUR


class Outage(NamedTuple):
    start: Instant
    end: Instant


def downtime(outages: Iterable[Outage], start: Instant, end: Instant) -> Duration:
    """How much of this stretch the bot was down. Shards' outages may overlap."""
    total, counted_to = 0, start
    for outage in sorted(outages):
        first, last = max(outage.start, counted_to), min(outage.end, end)
        if first < last:
            total, counted_to = total + last - first, last
    return total


def excused_days(outages: Iterable[Outage], zone: tzinfo) -> set[Day]:
    by_day: dict[Day, list[Outage]] = {}
    for outage in outages:
        for day in range(today(outage.start, zone), today(outage.end, zone) + 1):
            by_day.setdefault(day, []).append(outage)
    return {
        day
        for day, those in by_day.items()
        if downtime(those, start_of(day, zone), end_of(day, zone)) >= EXCUSES_A_DAY
    }
