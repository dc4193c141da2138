"""The tiles of Code Breaker: pegs with their letters, and key pegs that differ in shape."""

from functools import partial

from bot.core.tiles import Tile, tile_name
from bot.drawing.canvas import WHITE, mix
from bot.drawing.tiles import GOLD, GREY, TileArt
from bot.features.pegs.text.codes import KEY_TILES, MISPLACED, MISS, WELL_PLACED
from bot.features.pegs.text.peg_shapes import COLOUR_PEGS, Peg


def _draw_peg(peg: Peg) -> bytes:
    # The rim keeps a black peg from sinking into the dark theme, and a white one into the light.
    rim = mix(peg.colour, mix(GREY, WHITE, 0.2), 0.6)
    return TileArt().disc(peg.colour, rim).letter(peg.label, peg.ink, 80).png()


TILES = [
    *(Tile(tile_name(peg.label), partial(_draw_peg, peg)) for peg in COLOUR_PEGS),
    Tile(KEY_TILES[WELL_PLACED], lambda: TileArt().disc(GOLD, reach=40).png()),
    Tile(KEY_TILES[MISPLACED], lambda: TileArt().diamond("#7f93c4", 12, reach=50).png()),
    Tile(KEY_TILES[MISS], lambda: TileArt().disc(GREY, reach=12).png()),
]
