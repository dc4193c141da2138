"""Anti-aliased drawing, which Pillow lacks: each shape is a mask drawn large, then reduced."""

import math
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw

from bot.drawing.lettering import can_draw, text_mask

Colour = str  # as "#rrggbb"
Point = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, right, bottom

WHITE: Colour = "#ffffff"
BLACK: Colour = "#000000"

_FINE = 4  # how many times larger a mask is drawn
_text_mask = lru_cache(maxsize=512)(text_mask)


class Canvas:
    """An opaque picture, so that it looks the same on Discord's dark and light backgrounds."""

    def __init__(self, width: int, height: int, colour: Colour) -> None:
        self.image = Image.new("RGB", (width, height), colour)
        self.lacks_letters = False  # some text had letters that no font has, and shows boxes

    def disc(self, centre: Point, radius: float, colour: Colour, *, outline: float = 0) -> None:
        """Draws a solid circle, or a ring if `outline` gives its width."""
        self._stamp(_disc(radius, outline), centre, colour)

    def diamond(self, centre: Point, radius: float, colour: Colour, *, outline: float = 0) -> None:
        self._stamp(_diamond(radius, outline), centre, colour)

    def box(self, box: Box, colour: Colour, radius: int = 0) -> None:
        left, top, right, bottom = box
        if radius:
            for x in (left + radius, right - radius):
                for y in (top + radius, bottom - radius):
                    self.disc((x, y), radius, colour)
            self.image.paste(colour, (left + radius, top, right - radius, bottom))
        self.image.paste(colour, (left, top + radius, right, bottom - radius))

    def tile(self, box: Box, colour: Colour, radius: int) -> None:
        """Draws a small rounded box from a cached mask, which is quicker if there are many."""
        left, top, right, bottom = box
        self.image.paste(colour, box, _tile(right - left, bottom - top, radius))

    def shaded_box(self, box: Box, colours: Sequence[Colour], radius: int = 0) -> None:
        """A box that fades through the colours from top to bottom."""
        left, top, right, bottom = box
        width, height = right - left, bottom - top
        strip = Image.new("RGB", (1, len(colours)))
        strip.putdata([ImageColor.getrgb(colour) for colour in colours])
        between_ends = (0, 0.5, 1, len(colours) - 0.5)
        fade = strip.resize((width, height), Image.Resampling.BILINEAR, between_ends)
        mask, draw = _fine_mask(width, height)
        draw.rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _FINE, 255)
        self.image.paste(fade, box, mask.reduce(_FINE))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        box, fine_points = _bounds(points, margin=1)
        mask, draw = _fine_mask(box[2] - box[0], box[3] - box[1])
        draw.polygon(fine_points, 255)
        self.image.paste(colour, box, mask.reduce(_FINE))

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """A line through the points, with round ends and corners."""
        box, fine_points = _bounds(points, margin=width)
        mask, draw = _fine_mask(box[2] - box[0], box[3] - box[1])
        draw.line(fine_points, 255, round(width * _FINE))
        for point in fine_points:
            draw.circle(point, (width * _FINE - 1) / 2, 255)
        self.image.paste(colour, box, mask.reduce(_FINE))

    def text(self, at: Point, text: str, size: int, colour: Colour, align: float = 0) -> None:
        """Draws text centred on the point's height. `align` is 0 (left), 0.5 or 1 (right)."""
        self.lacks_letters |= not can_draw(text)
        mask = _text_mask(text, size)
        self._stamp(mask, (at[0] + mask.width * (0.5 - align), at[1]), colour)

    def png(self, *, smooth: bool = False) -> bytes:
        """Encodes it in 256 colours, for a third of the size. `smooth` is slow, but fades well."""
        method = Image.Quantize.MAXCOVERAGE if smooth else Image.Quantize.FASTOCTREE
        file = BytesIO()
        self.image.quantize(method=method).save(file, "PNG")
        return file.getvalue()

    def _stamp(self, mask: Image.Image, centre: Point, colour: Colour) -> None:
        corner = round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)
        self.image.paste(colour, corner, mask)


@lru_cache(maxsize=256)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Blends two colours: a `share` of 0 gives the first, and 1 the other."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def arc(
    centre: Point, x_radius: float, y_radius: float, start: int = 0, end: int = 360
) -> tuple[Point, ...]:
    """Points along an ellipse, in degrees clockwise from three o'clock."""
    angles = (math.radians(degrees) for degrees in range(start, end + 1, 5))
    x, y = centre
    return tuple((x + x_radius * math.cos(a), y + y_radius * math.sin(a)) for a in angles)


def _fine_mask(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (width * _FINE, height * _FINE))
    return mask, ImageDraw.Draw(mask)


def _bounds(points: Sequence[Point], margin: float) -> tuple[Box, list[Point]]:
    """The box around the points, and where they fall on that box's mask."""
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
    box = left, top, math.ceil(max(xs) + margin), math.ceil(max(ys) + margin)
    return box, [((x - left) * _FINE, (y - top) * _FINE) for x, y in points]


@lru_cache(maxsize=256)
def _disc(radius: float, outline: float) -> Image.Image:
    side = 2 * math.ceil(radius)
    mask, draw = _fine_mask(side, side)
    for reach, fill in _edges(radius, outline):
        near, far = round((side / 2 - reach) * _FINE), round((side / 2 + reach) * _FINE) - 1
        draw.ellipse((near, near, far, far), fill)
    return mask.reduce(_FINE)


@lru_cache(maxsize=8)
def _tile(width: int, height: int, radius: int) -> Image.Image:
    canvas = Canvas(width, height, BLACK)
    canvas.box((0, 0, width, height), WHITE, radius)
    return canvas.image.convert("L")


@lru_cache(maxsize=64)
def _diamond(radius: float, outline: float) -> Image.Image:
    side = 2 * math.ceil(radius)
    mask, draw = _fine_mask(side, side)
    middle = side * _FINE // 2
    for reach, fill in _edges(radius, outline * math.sqrt(2)):
        near, far = middle - round(reach * _FINE), middle + round(reach * _FINE)
        draw.polygon([(middle, near), (far, middle), (middle, far), (near, middle)], fill)
    return mask.reduce(_FINE)


def _edges(radius: float, outline: float) -> list[tuple[float, int]]:
    """The radius and fill of each shape to draw: the whole, then any hole in it."""
    return [(radius, 255), (radius - outline, 0)] if outline else [(radius, 255)]
