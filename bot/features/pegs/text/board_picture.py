"""Pictures of Code Breaker boards: one, two side by side, or a whole race's key pegs."""

import math
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.core.language import ENGLISH, Language
from bot.core.themes import Theme
from bot.drawing.canvas import Box, Point
from bot.drawing.heading import Heading
from bot.drawing.lettering import can_draw, fitting_size, text_width
from bot.drawing.sheet import LARGE, LEGEND_HEIGHT, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.features.pegs.rules.variants import Code, Variant
from bot.features.pegs.text.board_face import BoardFace
from bot.features.pegs.text.codes import variant_name
from bot.features.pegs.text.peg_shapes import (
    draw_cover,
    draw_face_down,
    draw_key_legend,
    draw_keys,
    draw_peg,
)

_FULL = WIDTH - 2 * MARGIN
_HALF = (_FULL - MARGIN) // 2
_HEADING = 54
_NUMBER = 40  # room for a guess's number
_LONGEST_COLUMN = 8  # past this, lines go into two columns, or the buttons would leave the screen
_RACE_LINE, _RACE_KEY = 54, 22
_ELLIPSIS = 26


class _Grid(Struct, frozen=True):
    """The measures of a column of guesses."""

    width: int
    lines: int
    pegs: int
    pitch: int  # from one peg to the next, across and down
    key_pitch: int
    key_lines: int

    @property
    def radius(self) -> int:
        return self.pitch // 2 - max(2, self.pitch // 14)

    @property
    def keys_width(self) -> int:
        return math.ceil(self.pegs / self.key_lines) * self.key_pitch

    @property
    def indent(self) -> int:
        """Where the pegs start. A third of the spare room goes before them."""
        return _NUMBER + (self.width - _NUMBER - self.pegs * self.pitch - self.keys_width) // 3

    @property
    def number_x(self) -> int:
        return self.indent // 2 + 3

    def places(self, left: int, y: int) -> list[Point]:
        first = left + self.indent + self.pitch // 2
        return [(first + place * self.pitch, y) for place in range(self.pegs)]

    def keys_centre(self, left: int, y: int) -> Point:
        return left + (self.indent + self.pegs * self.pitch + self.width - 6) // 2, y


def boards_picture(
    faces: Sequence[BoardFace], variant: Variant, theme: Theme, say: Language
) -> bytes:
    """One board, or two side by side: the secret, the guesses so far and how many are left."""
    faces, grid = _legible(faces), _grid_for(faces, variant)
    width = _FULL if len(faces) == 1 else _HALF
    headings = [_heading(width, face, variant, say) for face in faces]
    top = TOP + _HEADING + max(heading.extra_height for heading in headings)
    bottom = top + (grid.lines + 1) * grid.pitch + 20
    sheet = Sheet(theme, bottom + LEGEND_HEIGHT)
    lefts = range(MARGIN, WIDTH, width + MARGIN)
    for left, face, heading in zip(lefts, faces, headings, strict=False):
        sheet.panel(left, TOP, left + width, bottom)
        colour = sheet.look.accent if _cracked(face, variant) else sheet.look.muted
        heading.draw(sheet, (left + 16, TOP + _HEADING // 2 + 2), colour)
        _draw_secret(sheet, grid, (left, top), width, face.secret, variant, say)
        _draw_rows(sheet, grid, (left, top), face, variant)
    draw_key_legend(sheet, say)
    return boards_picture(faces, variant, theme, ENGLISH) if sheet.lacks_letters else sheet.png()


def race_picture(
    faces: Sequence[BoardFace], variant: Variant, theme: Theme, say: Language
) -> bytes:
    """A line for each board: its caption, its latest key pegs and the guesses it has used."""
    columns = 1 if len(faces) <= _LONGEST_COLUMN else 2
    lines = max(1, math.ceil(len(faces) / columns))
    width = _FULL if columns == 1 else _HALF
    sheet = Sheet(theme, TOP + lines * _RACE_LINE - 4 + LEGEND_HEIGHT)
    faces = _legible(faces)
    size = min((fitting_size(face.caption, SMALL, width * 0.4) for face in faces), default=SMALL)
    cells_left = max((text_width(face.caption, size) for face in faces), default=0) + 20
    cells_right = width - text_width(f"{variant.guesses}/{variant.guesses}", SMALL) - 22
    for place, face in enumerate(faces):
        column, line = divmod(place, lines)
        left, top = MARGIN + column * (_HALF + MARGIN), TOP + line * _RACE_LINE
        bottom = top + _RACE_LINE - 4
        sheet.box((left, top, left + width, bottom), sheet.look.panel, 10)
        caption_at = left + cells_left // 2, (top + bottom) // 2
        sheet.text(caption_at, face.caption, size, sheet.look.ink, 0.5)
        _draw_latest(sheet, (left + cells_left, top, left + cells_right, bottom), face, variant)
        _draw_tally(sheet, (left + cells_right, top, left + width, bottom), face, variant)
    draw_key_legend(sheet, say)
    return race_picture(faces, variant, theme, ENGLISH) if sheet.lacks_letters else sheet.png()


def _legible(faces: Sequence[BoardFace]) -> list[BoardFace]:
    """Replaces each caption that no font can draw with its board's number."""
    return [
        face if can_draw(face.caption) else replace(face, caption=str(number))
        for number, face in enumerate(faces, 1)
    ]


def _cracked(face: BoardFace, variant: Variant) -> bool:
    return bool(face.rows) and face.rows[-1][1].placed == variant.pegs


def _lines(face: BoardFace, variant: Variant) -> int:
    """How many rows to draw: the guesses made, and an empty one if another can follow."""
    return min(variant.guesses, len(face.rows) + (not face.ended and not _cracked(face, variant)))


def _grid_for(faces: Sequence[BoardFace], variant: Variant) -> _Grid:
    pegs, lines = variant.pegs, max(_lines(face, variant) for face in faces)
    if len(faces) == 1:
        if lines <= _LONGEST_COLUMN:
            key_pitch = 38 if pegs <= 5 else 34
            return _Grid(_FULL, lines, pegs, 60, key_pitch, key_lines=1)
        lines = math.ceil(lines / 2)
    pitch = {3: 54, 4: 54, 5: 44, 6: 38}[pegs]
    if lines > _LONGEST_COLUMN:  # two boards have no second column to go to, so they shrink
        pitch = min(pitch, 44 if lines <= 12 else 38)
    return _Grid(_HALF, lines, pegs, pitch, key_pitch=pitch // 2 - 1, key_lines=2)


def _heading(width: int, face: BoardFace, variant: Variant, say: Language) -> Heading:
    size = LARGE if width == _FULL else SMALL
    title = face.caption or (variant_name(variant, say) if width == _FULL else "")
    remaining = variant.guesses - len(face.rows)
    if _cracked(face, variant):
        # Translators: Over a board in a picture: how many guesses it took. About 14 letters.
        status = say.plural("Cracked in {n}", "Cracked in {n}", len(face.rows))
    elif remaining == 0 or face.ended:
        # Translators: Over a board in a picture. About 14 letters.
        status = say("Not cracked")
    elif width == _FULL:
        # Translators: Over a board in a picture. About 22 letters.
        status = say.plural("{n:,} guess left", "{n:,} guesses left", remaining)
    else:
        # Translators: Guesses left, over a narrow board in a picture. About 12 letters.
        status = say.plural("{n} left", "{n} left", remaining)
    return Heading(title, status, width - 32, size, size)


def _draw_secret(
    sheet: Sheet,
    grid: _Grid,
    corner: tuple[int, int],
    width: int,
    secret: Code | None,
    variant: Variant,
    say: Language,
) -> None:
    left, top = corner
    y = top + 3 + grid.pitch // 2
    sheet.box((left + 4, top - 1, left + width - 4, top + grid.pitch + 7), sheet.look.ground, 10)
    _draw_key_icon(sheet, left + grid.number_x, y)
    for place, at in enumerate(grid.places(left, y)):
        if secret is None:
            draw_cover(sheet, at, grid.radius)
        else:
            draw_peg(sheet, at, grid.radius, secret[place], variant)
    if width == _FULL:
        x = left + grid.indent + grid.pegs * grid.pitch + 18
        # Translators: Beside the secret's pegs in a picture. About 16 letters.
        label = say("the secret")
        sheet.text(
            (x, y), label, fitting_size(label, SMALL, left + width - 16 - x), sheet.look.muted
        )


def _draw_key_icon(sheet: Sheet, x: int, y: int) -> None:
    colour = sheet.look.accent
    sheet.disc((x, y - 8), 8, colour, outline=3.5)
    sheet.box((x - 2, y - 1, x + 2, y + 16), colour)
    for tooth in (y + 6, y + 13):
        sheet.box((x, tooth, x + 7, tooth + 3), colour)


def _draw_rows(
    sheet: Sheet, grid: _Grid, corner: tuple[int, int], face: BoardFace, variant: Variant
) -> None:
    look, (left, secret_top) = sheet.look, corner
    for row in range(_lines(face, variant)):
        column, line = divmod(row, grid.lines)
        x = left + column * (_HALF + MARGIN)
        top = secret_top + 14 + (line + 1) * grid.pitch
        y = top + grid.pitch // 2
        if line % 2:
            sheet.box((x + 4, top, x + grid.width - 4, top + grid.pitch), look.stripe, 10)
        sheet.text((x + grid.number_x, y), str(row + 1), SMALL, look.muted, 0.5)
        if row == len(face.rows):
            for at in grid.places(x, y):
                sheet.disc(at, grid.radius, look.faint, outline=2)
            continue
        guess, feedback = face.rows[row]
        for place, at in enumerate(grid.places(x, y)):
            if guess is None:
                draw_face_down(sheet, at, grid.radius)
            else:
                draw_peg(sheet, at, grid.radius, guess[place], variant)
        centre = grid.keys_centre(x, y)
        draw_keys(sheet, centre, feedback, grid.pegs, pitch=grid.key_pitch, lines=grid.key_lines)


def _draw_latest(sheet: Sheet, box: Box, face: BoardFace, variant: Variant) -> None:
    """The key pegs of as many of the latest guesses as fit."""
    left, top, right, bottom = box
    y, cell = (top + bottom) // 2, math.ceil(variant.pegs / 2) * _RACE_KEY + 10
    if variant.guesses * cell > right - left:  # every line leaves the gap, so that cells line up
        left += _ELLIPSIS
    hidden = max(0, len(face.rows) - (right - left) // cell)
    if hidden:
        sheet.text((left - _ELLIPSIS, y - 7), "…", SMALL, sheet.look.muted)
    for place, (_, feedback) in enumerate(face.rows[hidden:]):
        x = left + place * cell
        sheet.box((x, top + 2, x + cell - 6, bottom - 2), sheet.look.ground, 8)
        draw_keys(sheet, (x + cell // 2 - 3, y), feedback, variant.pegs, pitch=_RACE_KEY, lines=2)


def _draw_tally(sheet: Sheet, box: Box, face: BoardFace, variant: Variant) -> None:
    """Guesses used, on a bright badge once the board is cracked."""
    left, top, right, bottom = box
    colour = sheet.look.muted
    if _cracked(face, variant):
        sheet.box((left + 2, top + 6, right - 4, bottom - 6), sheet.look.accent, 8)
        colour = sheet.look.ground
    centre = (left + right) // 2 - 1, (top + bottom) // 2
    sheet.text(centre, f"{len(face.rows)}/{variant.guesses}", SMALL, colour, 0.5)
