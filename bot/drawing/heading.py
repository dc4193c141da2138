"""A panel's title, with a remark or a legend at its right, or under it if the words are long."""

from dataclasses import dataclass

from bot.drawing.canvas import Colour, Point, fitting, text_width
from bot.drawing.lettering import largest
from bot.drawing.sheet import (
    INDENT,
    LARGE,
    LINE,
    ROOM,
    SMALL,
    SMALLEST,
    Entries,
    Sheet,
    legend_lines,
    legend_width,
)

_GAP = 16


@dataclass(frozen=True)
class Heading:
    title: str
    remark: str
    room: int = ROOM
    title_size: int = LARGE
    remark_size: int = SMALL

    @property
    def drop(self) -> int:
        """How far it pushes down what follows."""
        return 0 if self._width(SMALLEST) <= self.room else LINE

    def draw(self, sheet: Sheet, at: Point, remark_colour: Colour) -> None:
        (x, y), drop = at, self.drop
        most = LARGE if drop else largest(LARGE, self._width, self.room)
        size = fitting(self.title, min(most, self.title_size), self.room)
        sheet.text(at, self.title, size, sheet.look.ink)
        size = fitting(self.remark, min(most, self.remark_size), self.room)
        remark_at, align = ((x, y + drop), 0) if drop else ((x + self.room, y), 1)
        sheet.text(remark_at, self.remark, size, remark_colour, align)

    def _width(self, most: int) -> int:
        title = text_width(self.title, min(most, self.title_size))
        return title + _GAP + text_width(self.remark, min(most, self.remark_size))


@dataclass(frozen=True)
class LegendHeading:
    title: str
    entries: Entries

    @property
    def drop(self) -> int:
        """How far it pushes down what follows."""
        is_beside = legend_width(self.entries, SMALLEST) <= self._beside
        return 0 if is_beside else LINE * len(legend_lines(self.entries))

    def draw(self, sheet: Sheet, y: int) -> None:
        sheet.text((INDENT, y), self.title, fitting(self.title, LARGE, ROOM), sheet.look.ink)
        if self.drop:
            sheet.legend(y + LINE, self.entries, align=0)
        else:
            sheet.legend(y, self.entries, align=1, room=self._beside)

    @property
    def _beside(self) -> int:
        return ROOM - text_width(self.title, LARGE) - _GAP
