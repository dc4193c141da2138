"""Code Breaker boards: one, two side by side, or a whole race's key pegs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.pictures.canvas import Point, text_width
from bot.render.pictures.pegs import (
    draw_cover,
    draw_face_down,
    draw_key_legend,
    draw_keys,
    draw_peg,
)
from bot.render.pictures.sheet import LARGE, LEGEND_HEIGHT, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.render.text import count
from bot.rules.breaker.variants import Code, Variant
from bot.rules.scoring import Feedback
from bot.rules.themes import Theme

_FULL = WIDTH - 2 * MARGIN
_HALF = (_FULL - MARGIN) // 2
_HEADING = 54
_NUMBER = 40  # room for a guess's number
_LONGEST_COLUMN = 8  # past this, lines go into two columns, or the buttons would leave the screen
_TALLEST = 640  # for the rows of two boards, which have no second column to go to
_RACE_LINE, _RACE_KEY = 56, 22


@dataclass(frozen=True)
class BoardFace:
    """What the viewer may see of a board: a guess or a secret that they may not is None."""

    rows: tuple[tuple[Code | None, Feedback], ...]
    secret: Code | None = None
    caption: str = ""  # a short word of our own, never a player's name


@dataclass(frozen=True)
class _Grid:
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
        """A third of the spare room goes before the pegs, and the rest around the key pegs."""
        return _NUMBER + (self.width - _NUMBER - self.pegs * self.pitch - self.keys_width) // 3

    def places(self, left: int, y: int) -> list[Point]:
        first = left + self.indent + self.pitch // 2
        return [(first + place * self.pitch, y) for place in range(self.pegs)]

    def keys_centre(self, left: int, y: int) -> Point:
        return left + (self.indent + self.pegs * self.pitch + self.width - 6) // 2, y


def boards_picture(faces: Sequence[BoardFace], variant: Variant, theme: Theme) -> bytes:
    """One board, or two side by side: the secret, the guesses so far and how many are left."""
    grid = _plan(faces, variant)
    bottom = TOP + _HEADING + (grid.lines + 1) * grid.pitch + 22
    sheet = Sheet(theme, bottom + LEGEND_HEIGHT)
    width = _FULL if len(faces) == 1 else _HALF
    for left, face in zip(range(MARGIN, WIDTH, width + MARGIN), faces, strict=False):
        sheet.panel(left, TOP, left + width, bottom)
        _draw_heading(sheet, left, width, face, variant)
        _draw_secret(sheet, grid, left, width, face.secret, variant)
        _draw_rows(sheet, grid, left, face, variant)
    draw_key_legend(sheet)
    return sheet.png()


def race_picture(faces: Sequence[BoardFace], variant: Variant, theme: Theme) -> bytes:
    """A line for each board: its caption, its latest key pegs and the guesses it has used."""
    columns = 1 if len(faces) <= _LONGEST_COLUMN else 2
    lines = max(1, math.ceil(len(faces) / columns))
    width = _FULL if columns == 1 else _HALF
    sheet = Sheet(theme, TOP + lines * _RACE_LINE - 4 + LEGEND_HEIGHT)
    caption_width = max((text_width(face.caption, SMALL) for face in faces), default=0) + 18
    for place, face in enumerate(faces):
        column, line = divmod(place, lines)
        corner = MARGIN + column * (_HALF + MARGIN), TOP + line * _RACE_LINE
        _draw_racer(sheet, corner, width, caption_width, face, variant)
    draw_key_legend(sheet)
    return sheet.png()


def _cracked(face: BoardFace, variant: Variant) -> bool:
    return bool(face.rows) and face.rows[-1][1].placed == variant.pegs


def _lines(face: BoardFace, variant: Variant) -> int:
    """The guesses made, and one empty row if another can follow."""
    return min(variant.guesses, len(face.rows) + (not _cracked(face, variant)))


def _plan(faces: Sequence[BoardFace], variant: Variant) -> _Grid:
    pegs, lines = variant.pegs, max(_lines(face, variant) for face in faces)
    if len(faces) == 1:
        if lines <= _LONGEST_COLUMN:
            pitch = 72 if lines <= 5 else 62
            return _Grid(_FULL, lines, pegs, min(pitch, 400 // pegs), key_pitch=34, key_lines=1)
        lines = math.ceil(lines / 2)
    key_pitch = 23 if pegs <= 4 else 20
    room = _HALF - _NUMBER - math.ceil(pegs / 2) * key_pitch - 14
    pitch = min(60, room // pegs, _TALLEST // (lines + 1))
    return _Grid(_HALF, lines, pegs, pitch, min(key_pitch, pitch // 2 - 1), key_lines=2)


def _draw_heading(sheet: Sheet, left: int, width: int, face: BoardFace, variant: Variant) -> None:
    look, y = sheet.look, TOP + _HEADING // 2 + 2
    sheet.text((left + 16, y), face.caption, LARGE, look.ink)
    remaining = variant.guesses - len(face.rows)
    if _cracked(face, variant):
        status, colour = f"Cracked in {len(face.rows)}", look.accent
    elif remaining == 0:
        status, colour = "Not cracked", look.muted
    elif width == _FULL:
        status, colour = f"{count(remaining, 'guess', 'guesses')} left", look.muted
    else:
        status, colour = f"{remaining} left", look.muted
    sheet.text((left + width - 16, y), status, LARGE if width == _FULL else SMALL, colour, 1)


def _draw_secret(
    sheet: Sheet, grid: _Grid, left: int, width: int, secret: Code | None, variant: Variant
) -> None:
    top = TOP + _HEADING
    y = top + 3 + grid.pitch // 2
    sheet.box((left, top, left + width, top + grid.pitch + 6), sheet.look.ground)
    for place, at in enumerate(grid.places(left, y)):
        if secret is None:
            draw_cover(sheet, at, grid.radius)
        else:
            draw_peg(sheet, at, grid.radius, secret[place], variant)
    size = SMALL if grid.pegs <= 4 or width == _FULL else 20
    sheet.text(grid.keys_centre(left, y), "secret", size, sheet.look.muted, 0.5)


def _draw_rows(sheet: Sheet, grid: _Grid, left: int, face: BoardFace, variant: Variant) -> None:
    look = sheet.look
    for row in range(_lines(face, variant)):
        column, line = divmod(row, grid.lines)
        x = left + column * (_HALF + MARGIN)
        top = TOP + _HEADING + 14 + (line + 1) * grid.pitch
        y = top + grid.pitch // 2
        if line % 2:
            sheet.box((x + 4, top, x + grid.width - 4, top + grid.pitch), look.stripe, 10)
        number_at = x + (grid.indent + 6) // 2, y
        sheet.text(number_at, str(row + 1), SMALL, look.muted, 0.5)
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


def _draw_racer(
    sheet: Sheet,
    corner: tuple[int, int],
    width: int,
    caption_width: int,
    face: BoardFace,
    variant: Variant,
) -> None:
    look, (left, top) = sheet.look, corner
    right, bottom = left + width, top + _RACE_LINE - 4
    y, cracked = (top + bottom) // 2, _cracked(face, variant)
    sheet.box((left, top, right, bottom), look.panel, 10)
    sheet.text((left + caption_width // 2, y), face.caption, SMALL, look.ink, 0.5)

    tally_left = right - text_width(f"{variant.guesses}/{variant.guesses}", SMALL) - 22
    if cracked:
        sheet.box((tally_left + 2, top + 6, right - 4, bottom - 6), look.accent, 8)
    tally, colour = f"{len(face.rows)}/{variant.guesses}", look.ground if cracked else look.muted
    sheet.text(((tally_left + right) // 2 - 1, y), tally, SMALL, colour, 0.5)

    cell, x = math.ceil(variant.pegs / 2) * _RACE_KEY + 12, left + caption_width
    rows = face.rows
    if len(rows) * cell > tally_left - x:
        sheet.text((x, y - 7), "…", SMALL, look.muted)
        x += 26
        rows = rows[len(rows) - (tally_left - x) // cell :]
    for _, feedback in rows:
        sheet.box((x, top + 2, x + cell - 6, bottom - 2), look.ground, 8)
        draw_keys(sheet, (x + cell // 2 - 3, y), feedback, variant.pegs, pitch=_RACE_KEY, lines=2)
        x += cell
