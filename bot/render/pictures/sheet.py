"""What every themed picture shares: its width, the scene on top, panels and a legend."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from PIL import Image

from bot.render.pictures.canvas import Canvas, Point, text_width
from bot.render.pictures.themes import LOOKS
from bot.rules.themes import Theme

WIDTH = 720
MARGIN = 12
TOP = 104 + MARGIN  # the first free line under the scene
SMALL, LARGE = 24, 28  # type sizes: about 10 and 12 pixels on a phone
LEGEND_HEIGHT = 52


class Sheet(Canvas):
    def __init__(self, theme: Theme, height: int) -> None:
        self.look = LOOKS[theme]
        super().__init__(WIDTH, height, self.look.ground)
        self.image.paste(_scene(theme))

    def panel(self, left: int, top: int, right: int, bottom: int) -> None:
        self.box((left, top, right, bottom), self.look.panel, 16)

    def legend(self, y: int, entries: Mapping[str, Callable[[Point], None]], align: float) -> None:
        """A line of names, each after the mark that its function draws."""
        mark, gap = 34, 26
        widths = [mark + text_width(name, SMALL) + gap for name in entries]
        x = 32 + (WIDTH - 64 - sum(widths) + gap) * align
        for (name, draw), width in zip(entries.items(), widths, strict=True):
            draw((x + 12, y))
            self.text((x + mark, y), name, SMALL, self.look.muted)
            x += width


@lru_cache(maxsize=len(Theme))
def _scene(theme: Theme) -> Image.Image:
    look, height = LOOKS[theme], TOP - MARGIN
    canvas = Canvas(WIDTH, height, look.ground)
    canvas.shaded_box((0, 0, WIDTH, height), look.sky)
    for shape in look.scene:
        shape.draw(canvas)
    return canvas.image
