"""The README's animation: the daily lock, solved on a phone."""

from io import BytesIO

from PIL import Image, ImageDraw

from benchmarks.screenshots.absence_tour import skip
from benchmarks.screenshots.album import BACKDROP, MARGIN, SCALE
from benchmarks.screenshots.lock_tour import code_on
from bot.core.time import SECOND

RING = "#fee75c"
THINKING = 38 * SECOND


def solve(visitor, machine):
    """Its frames, each with the milliseconds for which it shows."""
    frames = []

    def press(label, look):
        plain = _photo(visitor)
        frames.append((plain, look))
        frames.append((_ringed(plain, visitor, visitor.button(label, visitor.latest)), 450))
        visitor.press(label, visitor.latest)

    press("Play", look=1500)
    first, *others = code_on(visitor.latest)
    skip(visitor, machine, THINKING)
    press(first, look=2500)
    for label in (*others, "Unlock"):
        press(label, look=350)
    return [*frames, (_photo(visitor), 3000)]


def save(frames, path):
    """As tall as the board, so the post is cut off below its buttons."""
    photos, durations = zip(*frames, strict=True)
    width, height = (max(photo.size[side] for photo in photos[2:]) for side in (0, 1))
    pages = [Image.new("RGB", (width + 2 * MARGIN, height + 2 * MARGIN), BACKDROP) for _ in photos]
    for page, photo in zip(pages, photos, strict=True):
        page.paste(photo.crop((0, 0, photo.width, min(photo.height, height))), (MARGIN, MARGIN))
    first, *rest = pages
    first.save(path, save_all=True, append_images=rest, duration=durations, quality=85, method=6)


def _content(visitor):
    """The box of the latest message, without the avatar and the header, whose height varies."""
    start = visitor.latest.locator(".component-container, .text-display").first.bounding_box()
    whole = visitor.latest.bounding_box()
    return start | {"height": whole["y"] + whole["height"] - start["y"]}


def _photo(visitor):
    visitor.look_away()
    return Image.open(BytesIO(visitor.page.screenshot(clip=_content(visitor)))).convert("RGB")


def _ringed(photo, visitor, button):
    origin, box = _content(visitor), button.bounding_box()
    left, top = ((box[axis] - origin[axis]) * SCALE for axis in "xy")
    corners = (left, top, left + box["width"] * SCALE, top + box["height"] * SCALE)
    ringed = photo.copy()
    ImageDraw.Draw(ringed).rounded_rectangle(corners, 8 * SCALE, outline=RING, width=3 * SCALE)
    return ringed
