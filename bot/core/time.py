"""Instants and durations, both in whole milliseconds, as they are stored."""

from collections.abc import Callable

Instant = int  # since the Unix epoch
Duration = int
Clock = Callable[[], Instant]

SECOND: Duration = 1000
MINUTE: Duration = 60 * SECOND
HOUR: Duration = 60 * MINUTE
DAY: Duration = 24 * HOUR
