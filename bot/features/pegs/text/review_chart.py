"""The chart in a game's review: how each guess narrowed the possible codes."""

import math
from collections.abc import Sequence
from functools import partial

from bot.core.language import ENGLISH, Language
from bot.core.themes import Theme
from bot.drawing.canvas import Point, mix
from bot.drawing.heading import Heading
from bot.drawing.lettering import fitting_size, text_width
from bot.drawing.sheet import INDENT, LEGEND_HEIGHT, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.features.pegs.rules.review import Review

_CHART_HEIGHT = 200


def review_chart(review: Review, theme: Theme, say: Language) -> tuple[bytes, str]:
    """The chart of a review, as a PNG and its alt text."""
    left = [review.moves[0].before, *(move.after for move in review.moves)]
    png = review_picture(left, [move.possible for move in review.moves], theme, say)
    numbers = ", ".join(map(str, left))
    return png, say("A chart of the codes left after each guess: {numbers}.", numbers=numbers)


def review_picture(
    codes_left: Sequence[int],
    could_be_secret: Sequence[bool],
    theme: Theme,
    say: Language,
) -> bytes:
    """The codes possible at the start and after each guess, on a log scale."""
    heading = Heading(
        # Translators: A chart's title. About 32 letters.
        say("Codes left after each guess"),
        # Translators: Beside a chart's title: its axis is logarithmic. About 12 letters.
        say("log scale"),
    )
    floor = TOP + 96 + heading.extra_height + _CHART_HEIGHT
    sheet = Sheet(theme, floor + 58 + LEGEND_HEIGHT)
    look = sheet.look
    sheet.panel(MARGIN, TOP, WIDTH - MARGIN, floor + 58)
    heading.draw(sheet, (INDENT, TOP + 30), look.muted)

    decades = max(1, math.log10(max(codes_left)))
    left = _draw_scale(sheet, floor, decades, say) + 26
    step = min(200, (WIDTH - 60 - left) / max(1, len(could_be_secret)))
    points = [
        (left + turn * step, floor - _rise(codes, decades)) for turn, codes in enumerate(codes_left)
    ]
    sheet.line(points, mix(look.panel, look.accent, 0.6), 4)
    sheet.disc(points[0], 7, look.ink)
    for at, possible in zip(points[1:], could_be_secret, strict=True):
        _draw_guess(sheet, at, possible=possible)
    _draw_turns(sheet, (left, floor + 34), step, len(could_be_secret), say)
    _draw_counts(sheet, points, [say.number(codes) for codes in codes_left])

    entries = {
        # Translators: In a chart's legend: a guess that fitted all before it. About 22 letters.
        say("could be the secret"): partial(_draw_guess, sheet, possible=True),
        # Translators: In a chart's legend: a guess that could not be the secret. About 22 letters.
        say("already ruled out"): partial(_draw_guess, sheet, possible=False),
    }
    sheet.footer(entries)
    if sheet.lacks_letters:
        return review_picture(codes_left, could_be_secret, theme, ENGLISH)
    return sheet.png()


def _rise(codes: int, decades: float) -> float:
    return _CHART_HEIGHT * math.log10(codes) / decades


def _draw_scale(sheet: Sheet, floor: int, decades: float, say: Language) -> int:
    """Rule a line at each power of ten, and return where the lines begin."""
    powers = [10**power for power in range(int(decades) + 1)]
    left = 44 + text_width(say.number(powers[-1]), SMALL)
    for codes in powers:
        y = round(floor - _rise(codes, decades))
        sheet.box((left, y - 1, WIDTH - INDENT, y + 1), sheet.look.stripe)
        sheet.text((left - 12, y), say.number(codes), SMALL, sheet.look.muted, 1)
    return left


def _draw_turns(sheet: Sheet, origin: Point, step: float, turns: int, say: Language) -> None:
    """Labels the horizontal axis. A long word for the start moves left, clear of the numbers."""
    (x, y), every = origin, 1 if step > 46 else 2
    # Translators: On a chart's axis, before guess 1. About 7 letters.
    start = say.within("a chart's axis", "start")
    limit = x + every * step - 16
    size = fitting_size(start, SMALL, limit - 2 * MARGIN)
    half = text_width(start, size) / 2
    centre = min(max(x, 2 * MARGIN + half), limit - half)
    sheet.text((centre, y), start, size, sheet.look.muted, 0.5)
    for turn in range(every, turns + 1, every):
        sheet.text((x + turn * step, y), str(turn), SMALL, sheet.look.muted, 0.5)


def _draw_guess(sheet: Sheet, at: Point, *, possible: bool) -> None:
    if possible:
        sheet.disc(at, 10, sheet.look.accent)
        return
    x, y = at
    for slope in (8, -8):
        sheet.line([(x - 8, y - slope), (x + 8, y + slope)], sheet.look.second, 5)


def _draw_counts(sheet: Sheet, points: Sequence[Point], counts: Sequence[str]) -> None:
    """Labels each point that has room, above and to its right, where a falling line never is."""
    taken_x = taken_y = 0.0
    for (x, y), label in zip(points, counts, strict=True):
        width = text_width(label, SMALL)
        left = min(x - 5, WIDTH - 20 - width)
        if left > taken_x or y > taken_y:
            sheet.text((left, y - 26), label, SMALL, sheet.look.ink)
            taken_x, taken_y = left + width + 10, y + SMALL
