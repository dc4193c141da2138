"""Loads time zones by their stored names, including fixed offsets such as UTC+5:30."""

import re
import struct
from functools import cache
from io import BytesIO
from zoneinfo import ZoneInfo

_PART_HOUR = re.compile(r"UTC([+-])(\d{1,2}):(\d\d)")


def offset_label(minutes: int) -> str:
    hours, past = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{past:02}" if past else "")


def fixed_zone(minutes: int) -> str:
    """The name to store for an offset. The tz database has only whole hours, signs reversed."""
    if minutes % 60:
        return offset_label(minutes)
    return f"Etc/GMT{-minutes // 60:+}" if minutes else "UTC"


@cache
def load_zone(name: str) -> ZoneInfo:
    if not (offset := _PART_HOUR.fullmatch(name)):
        return ZoneInfo(name)
    seconds = int(offset[1] + "60") * (int(offset[2]) * 60 + int(offset[3]))
    label = name.encode() + b"\0"
    # A ZoneInfo can be made only from a TZif file (RFC 8536): here, one offset and no changes.
    header = struct.pack(">4s16x6l", b"TZif", 0, 0, 0, 0, 1, len(label))
    return ZoneInfo.from_file(BytesIO(header + struct.pack(">l2x", seconds) + label), key=name)


def zone_label(zone: str) -> str:
    """A name for the zone that `read_zone` reads back."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"
    return zone.replace("_", " ")
