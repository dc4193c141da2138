"""A time zone as something to pick from a list."""

from datetime import datetime, timedelta

from bot.core.language import DateStyle, Language
from bot.core.time import SECOND, Instant
from bot.core.zones import load_zone, offset_label, zone_label


def zone_choice(name: str, now: Instant, say: Language) -> str:
    """As in "Asia/Kolkata · Fri 18:30 · UTC+5:30", which `read_zone` reads back."""
    there = datetime.fromtimestamp(now // SECOND, load_zone(name))
    label = zone_label(name)
    offset = offset_label((there.utcoffset() or timedelta()) // timedelta(minutes=1))
    clock = f"{say.date(there.date(), DateStyle.WEEKDAY)} {there:%H:%M}"
    return f"{label} · {clock}" + ("" if label.startswith("UTC") else f" · {offset}")
