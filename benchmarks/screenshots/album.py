"""Photographs of the demo's screens, and the files made from them."""

from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageChops, ImageDraw

from benchmarks.screenshots.visitor import DESKTOP, PHONE

SCALE = 2
BACKDROP = "#323339"
WIDTHS = {"phone": PHONE, "desktop": DESKTOP}
TO_A_SHEET = {"phone": 5, "desktop": 3}
CAPTION = 30
MARGIN = 12 * SCALE
SHADOW = 6  # how far the channel's header darkens the message under it


class Album:
    def __init__(self, visitor):
        self.visitor = visitor
        self.photos = {device: {} for device in WIDTHS}

    def take(self, name, subject=None):
        """Photographs a message, by default the latest, at each width."""
        visitor = self.visitor
        for device in ("desktop", "phone"):  # play goes on at the phone's
            visitor.resize(WIDTHS[device])
            visitor.look_away()
            self.photos[device][name] = framed(subject or visitor.latest)

    def write_all(self, folder):
        for device, photos in self.photos.items():
            small = {name: photo.reduce(SCALE) for name, photo in photos.items()}
            files = {f"{n:02}-{name}": photo for n, (name, photo) in enumerate(small.items(), 1)}
            names, step = list(files), TO_A_SHEET[device]
            for start in range(0, len(names), step):
                row = [captioned(files[name], name) for name in names[start : start + step]]
                files[f"sheet-{start // step + 1:02}"] = side_by_side(row)
            for tone, mode in ((device, "RGB"), (f"{device}-grey", "L")):
                (folder / tone).mkdir(parents=True, exist_ok=True)
                for name, image in files.items():
                    image.convert(mode).save(folder / tone / f"{name}.png")


def framed(subject):
    """Without the empty channel to the right of a message, and with a margin."""
    photo = Image.open(BytesIO(subject.screenshot())).convert("RGB")
    inside = photo.crop((0, SCALE, photo.width, photo.height - SCALE))
    empty = Image.new("RGB", inside.size, inside.getpixel((inside.width - 1, 0)))
    drawn = ImageChops.difference(inside, empty).point(lambda level: level > SHADOW)
    _, _, width, _ = drawn.getbbox()
    frame = Image.new("RGB", (width + MARGIN, photo.height + 2 * MARGIN), BACKDROP)
    frame.paste(inside.crop((0, 0, width, inside.height)), (0, MARGIN))
    return frame


def captioned(image, caption):
    card = Image.new("RGB", (image.width, image.height + CAPTION), BACKDROP)
    card.paste(image, (0, CAPTION))
    ImageDraw.Draw(card).text((16, 8), caption, fill="#fee75c", font_size=16)
    return card


def side_by_side(images):
    *lefts, width = accumulate((image.width for image in images), initial=0)
    sheet = Image.new("RGB", (width, max(image.height for image in images)), BACKDROP)
    for image, left in zip(images, lefts, strict=True):
        sheet.paste(image, (left, 0))
    return sheet


def save_small(image, path):
    image.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
