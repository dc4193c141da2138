"""The chart in a game's review: how each guess narrowed the possible codes."""

import math
from collections.abc import Sequence
from functools import partial

from bot.language import ENGLISH, Language
from bot.render.pictures.canvas import Point, mix, text_width
from bot.render.pictures.sheet import LARGE, LEGEND_HEIGHT, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.rules.themes import Theme

_CHART_TOP, _CHART_BOTTOM = TOP + 96, TOP + 296
_PANEL_BOTTOM = _CHART_BOTTOM + 58


def review_picture(
    codes_left: Sequence[int],
    could_be_secret: Sequence[bool],
    theme: Theme,
    say: Language = ENGLISH,
) -> bytes:
    """The codes possible at the start and after each guess, on a log scale."""
    sheet = Sheet(theme, _PANEL_BOTTOM + LEGEND_HEIGHT)
    look = sheet.look
    sheet.panel(MARGIN, TOP, WIDTH - MARGIN, _PANEL_BOTTOM)
    sheet.text((32, TOP + 30), "Codes left after each guess", LARGE, look.ink)
    sheet.text((WIDTH - 32, TOP + 30), "log scale", SMALL, look.muted, 1)

    decades = max(1, math.log10(max(codes_left)))
    left = _draw_scale(sheet, decades) + 26
    step = min(200, (WIDTH - 60 - left) / max(1, len(could_be_secret)))
    points = [
        (left + turn * step, _height(codes, decades)) for turn, codes in enumerate(codes_left)
    ]
    sheet.line(points, mix(look.panel, look.accent, 0.6), 4)
    sheet.disc(points[0], 7, look.ink)
    for at, possible in zip(points[1:], could_be_secret, strict=True):
        _draw_guess(sheet, at, possible=possible)
    for turn in range(0, len(points), 1 if step > 46 else 2):
        sheet.text(
            (points[turn][0], _CHART_BOTTOM + 34), f"{turn or 'start'}", SMALL, look.muted, 0.5
        )
    _draw_counts(sheet, points, codes_left)

    entries = {
        "could be the secret": partial(_draw_guess, sheet, possible=True),
        "already ruled out": partial(_draw_guess, sheet, possible=False),
    }
    sheet.legend(_PANEL_BOTTOM + LEGEND_HEIGHT // 2, entries, align=0.5)
    return sheet.png()


def _height(codes: int, decades: float) -> float:
    return _CHART_BOTTOM - (_CHART_BOTTOM - _CHART_TOP) * math.log10(codes) / decades


def _draw_scale(sheet: Sheet, decades: float) -> int:
    """Rule a line at each power of ten, and return where the lines begin."""
    powers = [10**power for power in range(int(decades) + 1)]
    left = 44 + text_width(f"{powers[-1]:,}", SMALL)
    for codes in powers:
        y = round(_height(codes, decades))
        sheet.box((left, y - 1, WIDTH - 32, y + 1), sheet.look.stripe)
        sheet.text((left - 12, y), f"{codes:,}", SMALL, sheet.look.muted, 1)
    return left


def _draw_guess(sheet: Sheet, at: Point, *, possible: bool) -> None:
    if possible:
        sheet.disc(at, 10, sheet.look.accent)
        return
    x, y = at
    for slope in (8, -8):
        sheet.line([(x - 8, y - slope), (x + 8, y + slope)], sheet.look.second, 5)


def _draw_counts(sheet: Sheet, points: Sequence[Point], codes_left: Sequence[int]) -> None:
    """Counts go above and to the right, where a falling line never is, if there is room."""
    taken_x = taken_y = 0.0
    for (x, y), codes in zip(points, codes_left, strict=True):
        label = f"{codes:,}"
        width = text_width(label, SMALL)
        left = min(x - 5, WIDTH - 20 - width)
        if left > taken_x or y > taken_y:
            sheet.text((left, y - 26), label, SMALL, sheet.look.ink)
            taken_x, taken_y = left + width + 10, y + SMALL
