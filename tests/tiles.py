"""Reads a board that is drawn in tiles."""

import re

from bot.assembly import FEATURES
from bot.core.tiles import Tile

ALL_TILES = [each for feature in FEATURES for each in feature.extensions if isinstance(each, Tile)]
_SIGNS = {"empty": "＿", "next": "＿", "placed": "●", "misplaced": "◇", "miss": "·"}


def names_in(text):
    return re.findall(r"<:(\w+):\d+>", text)


def spelt(text):
    """The text with each tile as its digit, letter or sign."""
    return re.sub(r"<:(\w+):\d+>", lambda tile: _SIGNS.get(tile[1], tile[1][0]), text)


def codes_in(text):
    """Each code span, and then a picker's draft if that is in tiles."""
    return ["".join(found) for found in re.findall(r"(?m)`(\w+)`|^# (\w+)$", spelt(text))]


def label_of(button):
    return button.get("label") or button["emoji"]["name"][0]
