"""Draws tiles. Each has a clear background, and must read at 20 pixels on both dark and light."""

from io import BytesIO
from typing import Self

from PIL import Image, ImageDraw

from bot.drawing.canvas import Colour
from bot.drawing.lettering import text_mask

SIDE = 128  # Discord's size for an emoji
GREY: Colour = "#858b98"  # as far from the dark theme as from the light
GOLD: Colour = "#e8a317"
_FINE = 4  # how many times larger it is drawn, for smooth edges
_MIDDLE = SIDE * _FINE // 2


class TileArt:
    """Shapes laid one over another, each centred. `reach` is how far one goes from the centre."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (SIDE * _FINE, SIDE * _FINE))
        self._draw = ImageDraw.Draw(self._image)

    def square(self, fill: Colour | None, rim: Colour, rim_width: int, reach: int = 57) -> Self:
        self._draw.rounded_rectangle(_around(reach), 24 * _FINE, fill, rim, rim_width * _FINE)
        return self

    def disc(self, fill: Colour, rim: Colour | None = None, reach: int = 59) -> Self:
        self._draw.ellipse(_around(reach), fill, rim, 5 * _FINE)
        return self

    def diamond(self, rim: Colour, rim_width: int, reach: int) -> Self:
        near, _, far, _ = _around(reach)
        corners = [(_MIDDLE, near), (far, _MIDDLE), (_MIDDLE, far), (near, _MIDDLE)]
        self._draw.polygon(corners, None, rim, rim_width * _FINE)
        return self

    def slash(self, colour: Colour, width: int, reach: int) -> Self:
        near, _, far, _ = _around(reach)
        self._draw.line((near, far, far, near), colour, width * _FINE)
        return self

    def letter(self, letter: str, ink: Colour, size: int = 92) -> Self:
        mask = text_mask(letter, size * _FINE)
        self._image.paste(ink, (_MIDDLE - mask.width // 2, _MIDDLE - mask.height // 2), mask)
        return self

    def png(self) -> bytes:
        self._image.reduce(_FINE).save(file := BytesIO(), "PNG")
        return file.getvalue()


def _around(reach: int) -> tuple[int, int, int, int]:
    near, far = _MIDDLE - reach * _FINE, _MIDDLE + reach * _FINE
    return near, near, far, far
