from datetime import datetime
from zoneinfo import ZoneInfo


def at(when, zone="UTC"):
    return int(datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone)).timestamp() * 1000)


class Clock:
    """It starts on a Monday, when puzzle #61 is easy."""

    def __init__(self):
        self.now = at("2026-03-02 12:00")

    def __call__(self):
        return self.now
