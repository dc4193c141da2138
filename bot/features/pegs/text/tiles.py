"""The tiles of Code Breaker: pegs with their letters, and key pegs that differ in shape."""

from functools import partial

from bot.core.tiles import Tile, tile_name
from bot.features.pegs.rules.colours import COLOURS
from bot.features.pegs.text.codes import KEY_TILES, MISPLACED, WELL_PLACED


def _draw_peg(colour: int) -> bytes:
    from bot.drawing.canvas import WHITE, mix
    from bot.drawing.tiles import GREY, TileArt
    from bot.features.pegs.text.peg_shapes import COLOUR_PEGS

    peg = COLOUR_PEGS[colour]
    # The rim keeps a black peg from sinking into the dark theme, and a white one into the light.
    rim = mix(peg.colour, mix(GREY, WHITE, 0.2), 0.6)
    return TileArt().disc(peg.colour, rim).letter(peg.label, peg.ink, 80).png()


def _draw_key(key: str) -> bytes:
    from bot.drawing.tiles import GOLD, GREY, TileArt

    if key == MISPLACED:
        return TileArt().diamond("#7f93c4", 12, reach=50).png()
    fill, reach = (GOLD, 40) if key == WELL_PLACED else (GREY, 12)
    return TileArt().disc(fill, reach=reach).png()


TILES = [
    *(Tile(tile_name(each.letter), partial(_draw_peg, n)) for n, each in enumerate(COLOURS)),
    *(Tile(name, partial(_draw_key, key)) for key, name in KEY_TILES.items()),
]
