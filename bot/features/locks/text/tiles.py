"""The tiles of a lock. A note changes a digit's shape as well as its colour, and never hides it."""

from functools import partial
from string import digits

from bot.core.tiles import CURSOR, SLOT, Tile, tile_name
from bot.features.locks.rules.attempt import Note


def digit_tile(digit: str, note: Note) -> str:
    """The name of the tile for a digit with this note."""
    return tile_name(digit, "" if note is Note.NONE else note)


def _draw_digit(digit: str, note: Note) -> bytes:
    from bot.drawing.canvas import WHITE
    from bot.drawing.tiles import GREY, TileArt

    match note:
        case Note.NONE:
            return TileArt().square("#f7f0e1", "#a89f88", 5).letter(digit, "#1b1e2b").png()
        case Note.IN:
            return TileArt().disc("#12873d", "#5fc985").letter(digit, WHITE, 88).png()
        case Note.OUT:  # the stroke goes behind the digit
            return TileArt().slash("#e5484d", 9, reach=52).letter(digit, GREY).png()


def _draw_place(name: str) -> bytes:
    from bot.drawing.tiles import GOLD, GREY, TileArt

    rim, width = (GOLD, 13) if name == CURSOR else (GREY, 5)
    return TileArt().square(None, rim, width).png()


TILES = [
    *(Tile(digit_tile(d, note), partial(_draw_digit, d, note)) for note in Note for d in digits),
    *(Tile(name, partial(_draw_place, name)) for name in (SLOT, CURSOR)),
]
