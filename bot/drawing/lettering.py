"""Measures and draws text, taking each letter from the first of our fonts that has it."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path
from unicodedata import normalize

from PIL import Image, ImageDraw, ImageFont

_FOLDER = Path(__file__).with_name("font")
_INTER = "Inter-Bold.ttf"  # English: a file's name
_JAPANESE = "Mplus1-Bold.ttf"
_NO_LETTER = "\uffff"  # every font draws it as its box for a missing letter


def font_files() -> list[Path]:
    """Our fonts, the first choice first."""
    return [_FOLDER / face for face in (_INTER, _JAPANESE)]


def can_draw(text: str) -> bool:
    return all(map(_face_with, _with_plain_forms(text)))


def fitting_size(text: str, size: int, room: float) -> int:
    """The largest type size, up to `size`, at which the text is no wider than `room`."""
    return largest_size(size, partial(text_width, text), room)


def largest_size(size: int, width_at: Callable[[int], float], room: float) -> int:
    """The largest type size, up to `size`, at which `width_at` is no more than `room`."""
    return next((each for each in range(size, 1, -1) if width_at(each) <= room), 1)


@lru_cache(maxsize=1024)
def text_width(text: str, size: int) -> int:
    return math.ceil(_lay_out(text, size)[1])


def text_mask(text: str, size: int) -> Image.Image:
    """Draws text as a mask, with its capitals centred on the mask's height."""
    runs, width = _lay_out(text, size)
    capital_height = -_font(_INTER, size).getbbox("H", anchor="ls")[1]
    mask = Image.new("L", (math.ceil(width), 2 * math.ceil(size * 0.7)))
    baseline = (mask.height + capital_height) // 2
    for x, run, font in runs:
        ImageDraw.Draw(mask).text((x, baseline), run, 255, font, anchor="ls")
    return mask


def _lay_out(text: str, size: int) -> tuple[list[tuple[float, str, ImageFont.FreeTypeFont]], float]:
    """Splits text into runs of one font. Gives each with its left edge, and the total width."""
    runs: list[tuple[float, str, ImageFont.FreeTypeFont]] = []
    x = end = 0.0
    for face, letters in groupby(_with_plain_forms(text), _face_with):
        run, font = "".join(letters), _font(face or _INTER, size)
        left, _, right, _ = font.getbbox(run, anchor="ls")
        x = x if runs else -left
        runs.append((x, run, font))
        x, end = x + font.getlength(run), x + right
    return runs, end


def _with_plain_forms(text: str) -> str:
    """Replaces each character that no font has, such as a full-width &, with its plain form."""
    return "".join(each if _face_with(each) else normalize("NFKC", each) for each in text)


@lru_cache(maxsize=1024)
def _face_with(letter: str) -> str | None:
    """The first font that has this letter. Pillow cannot say, so see if it draws the box."""
    for face in (_INTER, _JAPANESE):
        font = _font(face, 24)
        if bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER)):
            return face
    return None


@lru_cache(maxsize=32)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    """Loads a font by its path, so that all sizes share one file instead of copying it."""
    # The basic layout needs no system library, so every install draws the same picture.
    return ImageFont.FreeTypeFont(_FOLDER / face, size, layout_engine=ImageFont.Layout.BASIC)
