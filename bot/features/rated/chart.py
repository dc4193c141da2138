"""The chart of a rating."""

from collections.abc import Sequence

from bot.core.language import ENGLISH, Language
from bot.core.themes import Theme
from bot.drawing.heading import Heading
from bot.drawing.lettering import text_width
from bot.drawing.sheet import INDENT, SMALL, TOP, WIDTH, Sheet

_CHART_HEIGHT = 160
_GRID_STEPS = (25, 50, 100, 200, 500, 1000)  # points


def rating_chart(
    points: Sequence[int], games: int, theme: Theme, say: Language
) -> tuple[bytes, str]:
    """The PNG and its alt text. `points` has the rating before some games, and after each."""
    alt = say(
        "A chart of the practice rating, from {first:,} to {last:,}.",
        first=points[0],
        last=points[-1],
    )
    return _drawn(points, games, theme, say), alt


def _drawn(points: Sequence[int], games: int, theme: Theme, say: Language) -> bytes:
    # Translators: A chart's title. About 20 letters.
    heading, sheet = Heading(say("Practice rating"), say.number(points[-1])), Sheet(theme, TOP)
    floor, look = TOP + 76 + heading.extra_height + _CHART_HEIGHT, sheet.look
    sheet.add_panel(TOP, floor + 50)
    heading.draw(sheet, (INDENT, TOP + 30), look.accent)
    step = next((s for s in _GRID_STEPS if max(points) - min(points) <= 3 * s), _GRID_STEPS[-1])
    grid = range(min(points) // step * step, max(points) + step + 1, step)
    left, right = 44 + text_width(say.number(grid[-1]), SMALL), WIDTH - INDENT - 10

    def height(rating: int) -> int:
        return floor - _CHART_HEIGHT * (rating - grid[0]) // (grid[-1] - grid[0])

    for rating in grid:
        sheet.box((left, height(rating) - 1, right, height(rating) + 1), look.stripe)
        sheet.text((left - 12, height(rating)), say.number(rating), SMALL, look.muted, 1)
    played = len(points) - 1
    line = [(left + (right - left) * n / played, height(rating)) for n, rating in enumerate(points)]
    sheet.line(line, look.accent, 4)
    sheet.disc(line[-1], 8, look.accent)
    sheet.text((left, floor + 28), say.number(games - played), SMALL, look.muted)
    locks = say.plural("{n:,} lock", "{n:,} locks", games)
    sheet.text((right, floor + 28), locks, SMALL, look.muted, 1)
    return _drawn(points, games, theme, ENGLISH) if sheet.lacks_letters else sheet.png()
