"""A panel's title, with a remark or a legend at its right, or under it if the words are long."""

from msgspec import Struct

from bot.drawing.canvas import Colour, Point
from bot.drawing.lettering import fitting_size, largest_size, text_width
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


class Heading(Struct, frozen=True):
    title: str
    remark: str
    room: int = ROOM
    title_size: int = LARGE
    remark_size: int = SMALL

    @property
    def extra_height(self) -> int:
        """The height of the line that the remark takes if it does not fit beside the title."""
        return 0 if self._width(SMALLEST) <= self.room else LINE

    def draw(self, sheet: Sheet, at: Point, remark_colour: Colour) -> None:
        (x, y), is_below = at, self.extra_height > 0
        size_limit = LARGE if is_below else largest_size(LARGE, self._width, self.room)
        size = fitting_size(self.title, min(size_limit, self.title_size), self.room)
        sheet.text(at, self.title, size, sheet.look.ink)
        size = fitting_size(self.remark, min(size_limit, self.remark_size), self.room)
        remark_at, align = ((x, y + LINE), 0) if is_below else ((x + self.room, y), 1)
        sheet.text(remark_at, self.remark, size, remark_colour, align)

    def _width(self, size_limit: int) -> int:
        title = text_width(self.title, min(size_limit, self.title_size))
        return title + _GAP + text_width(self.remark, min(size_limit, self.remark_size))


class LegendHeading(Struct, frozen=True):
    title: str
    entries: Entries

    @property
    def extra_height(self) -> int:
        """The height of the lines that the legend takes if it does not fit beside the title."""
        is_beside = legend_width(self.entries, SMALLEST) <= self._room_beside
        return 0 if is_beside else LINE * len(legend_lines(self.entries))

    def draw(self, sheet: Sheet, y: int) -> None:
        sheet.text((INDENT, y), self.title, fitting_size(self.title, LARGE, ROOM), sheet.look.ink)
        if self.extra_height:
            sheet.legend(y + LINE, self.entries, align=0)
        else:
            sheet.legend(y, self.entries, align=1, room=self._room_beside)

    @property
    def _room_beside(self) -> int:
        return ROOM - text_width(self.title, LARGE) - _GAP
