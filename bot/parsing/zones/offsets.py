"""Picks offsets from UTC out of lower-case text, however they are spelt."""

import re

_UTC = r"(?:utc ?/ ?gmt|gmt ?/ ?utc|utc|gmt|uct|ut|z|coordinated universal time)"
_AMOUNT = (
    r"(?P<hours>\d{1,2}?)(?:(?P<mark>[:h ]?|[.,])(?P<minutes>\d\d)(?::00)?|[.,:](?P<tenths>\d))?"
    r"(?!\d)(?: ?(?:hours?|hrs?|h)\b)?"
)
_SPELLINGS = [
    re.compile(rf"(?:\b{_UTC}[ :(]*)?(?P<sign>[+-]|plus|minus) ?{_AMOUNT}(?: ?{_UTC}\b)?"),
    re.compile(rf"(?<!\d){_AMOUNT} (?P<sign>ahead|behind|east|west)(?: of)? {_UTC}\b"),
    re.compile(rf"\b{_UTC} ?(?P<sign>){_AMOUNT}"),
]
_SIGNS = {"": (1, -1)} | dict.fromkeys(("-", "minus", "behind", "west"), (-1,))
_DECIMALS = {"25": 15, "50": 30, "75": 45}  # whereas 5.30 and 5.45 are hours and minutes

REAL_OFFSETS = range(-12 * 60, 14 * 60 + 1, 15)


def _readings(found: re.Match[str]) -> list[int]:
    minutes = int(found["minutes"] or 0) + 6 * int(found["tenths"] or 0)
    if found["mark"] in (".", ","):
        minutes = _DECIMALS.get(found["minutes"], minutes)
    size = int(found["hours"]) * 60 + minutes
    return [sign * size for sign in _SIGNS.get(found["sign"], (1,)) if minutes < 60]


def split_offsets(words: str) -> tuple[list[int], str]:
    """Returns the offsets in minutes east (both ways if unsigned), and the words around them."""
    for spelling in _SPELLINGS:
        if offsets := [each for found in spelling.finditer(words) for each in _readings(found)]:
            return list(dict.fromkeys(offsets)), spelling.sub(" ", words)
    return [], words
