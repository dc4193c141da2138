"""Text as a mask, with each letter from the first of our fonts that has it."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import normalize

from PIL import Image, ImageDraw, ImageFont

_INTER = "Inter-Bold.otf"  # English: a file's name
_JAPANESE = "Mplus1-Bold.otf"
_NO_LETTER = "\uffff"  # which every font draws as its box


def can_draw(text: str) -> bool:
    return all(map(_face_with, _respelt(text)))


def largest(size: int, width_at: Callable[[int], float], room: float) -> int:
    """The largest type size, up to the one given, at which something fits its room."""
    return next((each for each in range(size, 1, -1) if width_at(each) <= room), 1)


@lru_cache(maxsize=1024)
def ink_width(text: str, size: int) -> int:
    return math.ceil(_set(text, size)[1])


@lru_cache(maxsize=512)
def lettering(text: str, size: int) -> Image.Image:
    """Its capitals are centred on the mask's height."""
    runs, width = _set(text, size)
    capital_height = -_font(_INTER, size).getbbox("H", anchor="ls")[1]
    mask = Image.new("L", (math.ceil(width), 2 * math.ceil(size * 0.7)))
    baseline = (mask.height + capital_height) // 2
    for x, run, font in runs:
        ImageDraw.Draw(mask).text((x, baseline), run, 255, font, anchor="ls")
    return mask


def _set(text: str, size: int) -> tuple[list[tuple[float, str, ImageFont.FreeTypeFont]], float]:
    """Where each run of one font's letters begins, and where the last ends."""
    runs: list[tuple[float, str, ImageFont.FreeTypeFont]] = []
    x = end = 0.0
    for face, letters in groupby(_respelt(text), _face_with):
        run, font = "".join(letters), _font(face or _INTER, size)
        left, _, right, _ = font.getbbox(run, anchor="ls")
        x = x if runs else -left
        runs.append((x, run, font))
        x, end = x + font.getlength(run), x + right
    return runs, end


def _respelt(text: str) -> str:
    """A form that no font has, such as a full-width ampersand, becomes its plain one."""
    return "".join(each if _face_with(each) else normalize("NFKC", each) for each in text)


@lru_cache(maxsize=1024)
def _face_with(letter: str) -> str | None:
    """Pillow cannot say whether a font has a letter, so see whether it draws the box."""
    for face in (_INTER, _JAPANESE):
        font = _font(face, 24)
        if bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER)):
            return face
    return None


@lru_cache(maxsize=32)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    """Opened by its path, every size shares the one file: given bytes, each would copy them."""
    path = Path(__file__).with_name("font") / face
    # The basic layout needs no system library, so every install draws the same picture.
    return ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)
