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


class Album:
    def __init__(self, visitor):
        self.visitor = visitor
        self.photos = {device: {} for device in WIDTHS}

    def take(self, name, subject=None):
        """Photographs a message, by default the latest, at each width."""
        visitor = self.visitor
        for device in ("desktop", "phone"):  # play goes on at the phone's
            visitor.resize(WIDTHS[device])
            visitor.page.mouse.move(0, 0)
            visitor.page.evaluate("document.activeElement.blur()")
            png = (subject or visitor.latest).screenshot()
            self.photos[device][name] = Image.open(BytesIO(png)).convert("RGB")

    def write_all(self, folder):
        for device, photos in self.photos.items():
            small = {name: trimmed(photo).reduce(SCALE) for name, photo in photos.items()}
            files = {f"{n:02}-{name}": photo for n, (name, photo) in enumerate(small.items(), 1)}
            names, step = list(files), TO_A_SHEET[device]
            for start in range(0, len(names), step):
                row = [captioned(files[name], name) for name in names[start : start + step]]
                files[f"sheet-{start // step + 1:02}"] = side_by_side(row)
            for tone, mode in ((device, "RGB"), (f"{device}-grey", "L")):
                (folder / tone).mkdir(parents=True, exist_ok=True)
                for name, image in files.items():
                    image.convert(mode).save(folder / tone / f"{name}.png")


def trimmed(photo):
    """Without the empty channel to the right of a message, and with a margin."""
    background = Image.new("RGB", photo.size, photo.getpixel((photo.width - 1, photo.height - 1)))
    right = ImageChops.difference(photo, background).getbbox()[2]
    framed = Image.new("RGB", (right + MARGIN, photo.height + 2 * MARGIN), BACKDROP)
    framed.paste(photo, (0, MARGIN))
    return framed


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
