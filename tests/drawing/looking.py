"""Ways for a test to look at a picture."""

from dataclasses import dataclass
from io import BytesIO
from itertools import combinations
from unittest.mock import patch

from PIL import Image, ImageChops, ImageColor

from bot.core.language import ENGLISH
from bot.drawing.canvas import Canvas
from bot.drawing.lettering import text_width

PHONE_WIDTH = 300


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


def on_a_grey_phone(png):
    image = opened(png).convert("L")
    size = PHONE_WIDTH, image.height * PHONE_WIDTH // image.width
    return image.resize(size, Image.Resampling.BOX)


def assert_told_apart(pngs):
    """Every pair differs plainly in several pixels, at a phone's size and with no colour."""
    greys = {name: on_a_grey_phone(png) for name, png in pngs.items()}
    for one, other in combinations(greys, 2):
        plainly_different = ImageChops.difference(greys[one], greys[other]).histogram()[48:]
        assert sum(plainly_different) >= 6, (one, other)


def contrast(one, other):
    """The WCAG ratio, from 1 to 21."""

    def luminance(colour):
        shares = (channel / 255 for channel in ImageColor.getrgb(colour))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@dataclass
class Label:
    text: str
    left: float
    right: float
    y: float
    size: int


@dataclass
class Drawing:
    png: bytes
    labels: list[Label]

    @property
    def words(self):
        return [label.text for label in self.labels]

    def label(self, text):
        return next(label for label in self.labels if label.text == text)

    def assert_tidy(self, smallest=9):
        """Every label can be read on a phone, is clear of the edges and touches no other."""
        width, height = Image.open(BytesIO(self.png)).size
        for label in self.labels:
            assert label.size * PHONE_WIDTH / width >= smallest, label
            assert 12 <= label.left < label.right <= width - 12, label
            assert label.size / 2 <= label.y <= height - label.size / 2, label
        for a, b in combinations(self.labels, 2):
            beside = a.right + 4 <= b.left or b.right + 4 <= a.left
            assert beside or abs(a.y - b.y) >= (a.size + b.size) * 0.45, (a, b)


def drawing(picture, *arguments, say=ENGLISH):
    """Draw the picture, noting each piece of text that goes on its last canvas."""
    labels, write = {}, Canvas.text

    def noting(canvas, at, text, size, colour, align=0):
        if width := text_width(text, size):
            left = at[0] - width * align
            labels.setdefault(canvas, []).append(Label(text, left, left + width, at[1], size))
        write(canvas, at, text, size, colour, align)

    with patch.object(Canvas, "text", noting):
        return Drawing(picture(*arguments, say), labels.popitem()[1])
