"""The flat shapes that a theme's scene is made of."""

from dataclasses import dataclass

from bot.drawing.canvas import Canvas, Colour, Point, arc


@dataclass(frozen=True, slots=True)
class Shape:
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
    """Points are written as in SVG: "0,0 10,0 5,8"."""
    pairs = (point.split(",") for point in points.split())
    return Shape(colour, tuple((float(x), float(y)) for x, y in pairs), stroke)


def oval(colour: Colour, centre: Point, x_radius: float, y_radius: float = 0) -> Shape:
    return Shape(colour, arc(centre, x_radius, y_radius or x_radius))


def copies(ornament: Ornament, *places: tuple[float, float, float]) -> Ornament:
    """The ornament at each x, y and scale."""
    return tuple(
        Shape(
            shape.colour,
            tuple((left + x * scale, top + y * scale) for x, y in shape.points),
            shape.stroke * scale,
        )
        for left, top, scale in places
        for shape in ornament
    )
