"""Each theme's palette, and the scene at the top of its pictures, which is 720 by 104."""

from msgspec import Struct

from bot.core.themes import Theme
from bot.drawing.canvas import Canvas, Colour, Point, arc, mix


class Shape(Struct, frozen=True):
    colour: Colour
    points: tuple[Point, ...]
    stroke: float = 0  # a line this wide through the points; without one, they are filled

    def draw(self, canvas: Canvas) -> None:
        if self.stroke:
            canvas.line(self.points, self.colour, self.stroke)
        else:
            canvas.polygon(self.points, self.colour)


Ornament = tuple[Shape, ...]  # back to front


def path(colour: Colour, points: str, stroke: float = 0) -> Shape:
    """A shape from points written as in SVG: "0,0 10,0 5,8"."""
    pairs = (point.split(",") for point in points.split())
    return Shape(colour, tuple((float(x), float(y)) for x, y in pairs), stroke)


def oval(colour: Colour, centre: Point, x_radius: float, y_radius: float = 0) -> Shape:
    return Shape(colour, arc(centre, x_radius, y_radius or x_radius))


def copies(ornament: Ornament, *places: tuple[float, float, float]) -> Ornament:
    """A copy of the ornament at each (x, y, scale)."""
    return tuple(
        Shape(
            shape.colour,
            tuple((left + x * scale, top + y * scale) for x, y in shape.points),
            shape.stroke * scale,
        )
        for left, top, scale in places
        for shape in ornament
    )


class Look(Struct, frozen=True):
    ground: Colour  # behind the panels
    panel: Colour
    ink: Colour  # of text
    accent: Colour
    second: Colour  # for what must be told apart from the accent
    sky: tuple[Colour, ...]  # from the top down
    scene: Ornament

    @property
    def muted(self) -> Colour:
        """For small print."""
        return mix(self.panel, self.ink, 0.7)

    @property
    def faint(self) -> Colour:
        """For placeholders and empty slots."""
        return mix(self.panel, self.ink, 0.26)

    @property
    def stripe(self) -> Colour:
        return mix(self.panel, self.ink, 0.07)


_PYRAMID = (path("#f0bd62", "-78,0 0,-72 26,0"), path("#9a5a26", "0,-72 78,0 25,0"))
_OBELISK = (path("#3b2210", "-7,0 -5,-52 0,-61 5,-52 7,0"),)
_PALM = (
    path("#3b2210", "0,0 1,-20 5,-40", 4),
    path("#3b2210", "5,-38 -8,-38 -19,-29 -12,-43 0,-44 -11,-54 1,-51 6,-44"),
    path("#3b2210", "5,-38 18,-37 27,-27 22,-41 11,-44 23,-52 10,-51 4,-44"),
)
_FRIEZE = (path("#f2c14e", "0,0 20,0 10,11"), path("#3fb8af", "12,12 20,3 28,12"))

_STALACTITES = (path("#08151a", "0,0 9,30 17,10 27,52 38,13 47,25 54,8 70,16 82,38 91,9 104,0"),)
_CRYSTALS = (
    path("#8f7bf0", "-6,0 -27,-24 -28,-39 -15,-32 3,-4"),
    path("#c3b5ff", "4,0 15,-29 28,-38 28,-23 14,0"),
    path("#a5f5ec", "-7,0 -10,-45 0,-62 2,0"),
    path("#35bfc0", "0,-62 11,-45 8,0 1,0"),
)
_BAT = (
    path(
        "#08151a",
        "0,6 -6,1 -11,4 -14,-1 -21,0 -13,-9 -4,-4 -3,-9 0,-6 3,-9 4,-4 13,-9 21,0 14,-1 11,4 6,1",
    ),
)

_STAR = (path("#e9fbe3", "0,-6 1.5,-1.5 6,0 1.5,1.5 0,6 -1.5,1.5 -6,0 -1.5,-1.5"),)
_PLANET = (
    Shape("#ffd9a8", arc((0, 2), 52, 9, 180, 360), 4),
    oval("#e58bd0", (0, 0), 27),
    Shape("#ffd9a8", arc((0, 2), 52, 9, 0, 180), 4),
)
_SAUCER = (
    oval("#bdf3ff", (0, -9), 21, 19),
    oval("#3f9b35", (0, -13), 9, 10),
    *copies((oval("#0b1026", (0, 0), 2.5, 3.5),), (-4, -14, 1), (4, -14, 1)),
    oval("#66739e", (0, 7), 30, 10),
    oval("#c3cce6", (0, 3), 56, 10),
    *copies((oval("#2b3566", (0, 0), 3),), (-36, 3, 1), (-13, 6, 1), (13, 6, 1), (36, 3, 1)),
)

_SKYLINE = (
    "0,76 0,40 24,40 24,56 40,56 40,20 66,20 66,48"
    " 84,48 84,34 112,34 112,60 134,60 134,44 156,44 156,76"
)
_CITY = (
    path("#12062b", _SKYLINE),
    path("#35e6ff", _SKYLINE, 2),
    *copies(
        (path("#ffe45e", "0,0 4,0 4,5 0,5"),),
        *((x, y, 1) for x, y in ((9, 49), (46, 29), (56, 41), (46, 53), (91, 43), (101, 55))),
    ),
)

LOOKS = {
    Theme.TOMB: Look(
        ground="#21150b",
        panel="#382615",
        ink="#fdf0d5",
        accent="#f2c14e",
        second="#5fd3c7",
        sky=("#4a2140", "#b8502e", "#f5a544"),
        scene=(
            oval("#ffe9a8", (470, 52), 31),
            path("#c98438", "0,90 0,74 90,68 230,80 420,78 560,66 720,76 720,90"),
            *copies(_PYRAMID, (250, 88, 0.7), (365, 88, 1.05), (165, 88, 0.42)),
            *copies(_PALM, (44, 88, 1.15), (86, 88, 0.8), (672, 88, 1)),
            *copies(_OBELISK, (572, 88, 1.1), (606, 88, 0.8)),
            path("#21150b", "0,86 720,86 720,105 0,105"),
            *copies(_FRIEZE, *((x, 90, 1) for x in range(-20, 720, 24))),
        ),
    ),
    Theme.CAVERN: Look(
        ground="#08151a",
        panel="#162c34",
        ink="#e6f7f8",
        accent="#6fe8dc",
        second="#c3b5ff",
        sky=("#0f2f3a", "#1b5a66", "#2f8f92"),
        scene=(
            path(
                "#164651",
                "0,104 0,50 40,72 64,38 92,80 190,84 222,44 246,82 330,90 440,84"
                " 470,52 492,80 580,78 640,34 668,70 720,48 720,104",
            ),
            *copies(_STALACTITES, (-14, -2, 1.4), (120, -2, 0.9), (205, -2, 0.6), (410, -2, 0.7)),
            *copies(_STALACTITES, (480, -2, 1), (590, -2, 1.35), (265, -2, 0.4), (350, -2, 0.5)),
            *copies(_BAT, (282, 46, 1.1), (425, 44, 0.75)),
            *copies(_CRYSTALS, (356, 100, 1.15), (128, 98, 0.75), (560, 98, 0.8), (602, 98, 0.45)),
            path(
                "#08151a",
                "0,105 0,84 60,96 130,92 250,100 356,95 470,100 570,92 660,96 720,82 720,105",
            ),
        ),
    ),
    Theme.ALIEN: Look(
        ground="#0b1026",
        panel="#1b2347",
        ink="#eefbe9",
        accent="#a4f55f",
        second="#f2a5e0",
        sky=("#0b1026", "#1d2160", "#4b3590"),
        scene=(
            *copies(
                _STAR, (30, 22, 1), (62, 66, 0.5), (222, 20, 0.7), (262, 58, 1), (455, 18, 0.6)
            ),
            *copies(_STAR, (492, 56, 0.9), (548, 24, 0.6), (668, 62, 0.6), (694, 20, 1.1)),
            *copies(_PLANET, (140, 44, 1)),
            oval("#bdf3ff", (604, 36), 14),
            oval("#86bfd9", (608, 32), 4),
            oval("#86bfd9", (599, 41), 2.5),
            path("#5c9a62", "344,44 376,44 412,104 308,104"),
            path("#a4f55f", "352,44 368,44 386,104 334,104"),
            *copies(_SAUCER, (360, 35, 1)),
            path(
                "#0b1026",
                "0,105 0,82 26,90 48,78 74,94 200,98 228,84 262,86 282,98 450,98"
                " 520,92 546,74 560,88 584,80 620,96 690,90 720,78 720,105",
            ),
        ),
    ),
    Theme.NEON: Look(
        ground="#12062b",
        panel="#27114d",
        ink="#fdf1ff",
        accent="#ff7ad9",
        second="#35e6ff",
        sky=("#12062b", "#5a1580", "#e0329b"),
        scene=(
            oval("#ffd23f", (360, 60), 52),
            *(path("#c22b94", f"309,{y} 411,{y}", (y - 42) / 6) for y in (52, 61, 71)),
            path("#35e6ff", "200,76 236,50 252,62 268,54 296,76", 2),
            path("#35e6ff", "426,76 458,48 480,66 492,58 518,76", 2),
            *copies(_CITY, (16, 0, 1), (548, 0, 1)),
            path("#12062b", "0,76 720,76 720,105 0,105"),
            *(
                path("#a12a9c", f"{360 + n * 28},77 {360 + n * 62},102", 1.5)
                for n in range(-12, 13)
            ),
            *(path("#ff7ad9", f"0,{y} 720,{y}", 1.5) for y in (76.5, 86.5, 101.5)),
        ),
    ),
}
