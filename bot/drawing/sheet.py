"""What every themed picture shares: its width, the scene on top, panels and a legend."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

from PIL import Image

from bot.core.themes import Theme
from bot.drawing.canvas import Canvas, Point
from bot.drawing.lettering import largest_size, text_width
from bot.drawing.themes import LOOKS

WIDTH = 720
MARGIN = 12
TOP = 104 + MARGIN  # the first free line under the scene
SMALL, LARGE = 24, 28  # type sizes: about 10 and 12 pixels on a phone
SMALLEST = 22  # text that would have to be smaller wraps to another line, where it can
LINE = 32  # the height of a line of text
LEGEND_HEIGHT = 52
INDENT = 32
ROOM = WIDTH - 2 * INDENT  # the width that a line of text may take

Entries = Mapping[str, Callable[[Point], None]]  # a legend: each name, and what draws its mark

_MARK, _GAP = 34, 26


class Sheet(Canvas):
    def __init__(self, theme: Theme, height: int) -> None:
        self.look = LOOKS[theme]
        super().__init__(WIDTH, height, self.look.ground)
        self.image.paste(_scene(theme))

    def lengthen(self, height: int) -> None:
        drawn, self.image = self.image, Image.new("RGB", (WIDTH, height), self.look.ground)
        self.image.paste(drawn)

    def panel(self, left: int, top: int, right: int, bottom: int) -> None:
        self.box((left, top, right, bottom), self.look.panel, 16)

    def add_panel(self, top: int, bottom: int) -> None:
        """Lengthens the sheet to end with a panel of its full width."""
        self.lengthen(bottom + MARGIN)
        self.panel(MARGIN, top, WIDTH - MARGIN, bottom)

    def legend(self, y: int, entries: Entries, align: float, room: int = ROOM) -> None:
        """Draws each name after its mark, wrapping to more lines if need be."""
        lines = legend_lines(entries, room)
        size = largest_size(
            SMALL, lambda size: max(legend_width(each, size) for each in lines), room
        )
        for place, names in enumerate(lines):
            x = INDENT + (ROOM - legend_width(names, size)) * align
            for name in names:
                entries[name]((x + 12, y + place * LINE))
                self.text((x + _MARK, y + place * LINE), name, size, self.look.muted)
                x += legend_width([name], size) + _GAP

    def footer(self, entries: Entries) -> None:
        """Draws a legend in the bottom `LEGEND_HEIGHT` of the sheet, lengthening it if need be."""
        height = self.image.height
        if more_lines := len(legend_lines(entries)) - 1:
            self.lengthen(height + more_lines * LINE)
        self.legend(height - LEGEND_HEIGHT // 2, entries, align=0.5)


def legend_width(names: Collection[str], size: int) -> int:
    return sum(_MARK + text_width(name, size) + _GAP for name in names) - _GAP


def legend_lines(names: Collection[str], room: int = ROOM) -> list[list[str]]:
    lines: list[list[str]] = []
    for name in names:
        if lines and legend_width([*lines[-1], name], SMALLEST) <= room:
            lines[-1].append(name)
        else:
            lines.append([name])
    return lines


@lru_cache(maxsize=len(Theme))
def _scene(theme: Theme) -> Image.Image:
    look, height = LOOKS[theme], TOP - MARGIN
    canvas = Canvas(WIDTH, height, look.ground)
    canvas.shaded_box((0, 0, WIDTH, height), look.sky)
    for shape in look.scene:
        shape.draw(canvas)
    return canvas.image
