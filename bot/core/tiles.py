"""Tiles are the application's own emoji, with which boards draw their digits and pegs.

A tile's name starts with its digit or letter, so that it still makes sense where it is only read.
Discord keeps a picture for good under its name, so a tile that is drawn anew needs a new name.
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct

SLOT, CURSOR = "empty", "next"  # a place with nothing in it, and the one that is filled next
_COPIED = re.compile(r"<?:([0-9A-Z])_(?:out|in)?:(?:\d+>)?")


class Tile(NamedTuple):
    """A feature lists these among its extensions, to have them uploaded."""

    name: str
    draw: Callable[[], bytes]


class Tiles(Struct, frozen=True, eq=False):
    """Every tile's id on Discord, by name. With none, it is false, and boards are text."""

    ids: Mapping[str, int]

    def __bool__(self) -> bool:
        return bool(self.ids)

    def __getitem__(self, name: str) -> str:
        """The markup that shows a tile."""
        return f"<:{name}:{self.ids[name]}>"


NO_TILES = Tiles({})


def tile_name(symbol: str, note: str = "") -> str:
    """As in "7_", "7_out" or "R_". Discord wants two characters, and counts each in a message."""
    return f"{symbol}_{note}"


def without_tiles(text: str) -> str:
    """Text that was copied from a board, with each tile as its digit or letter."""
    return _COPIED.sub(r"\1", text)
