"""A player's picture: a calendar of recent weeks, and the trend of their solve times."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from functools import partial
from statistics import median

from bot.language import ENGLISH, Language
from bot.render.pictures.canvas import Colour, Point, arc, mix, text_width
from bot.render.pictures.sheet import LARGE, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.rules.lock.puzzle import Tier
from bot.rules.themes import Theme
from bot.rules.time import DAY, HOUR, MINUTE, SECOND, Duration

CALENDAR_WEEKS = 16  # Monday to Sunday, the last one holding today
TREND_SOLVES = 60

_FEWEST_FOR_A_TREND = 5
_CELL_WIDTH, _CELL_HEIGHT = 38, 32
_GRID_LEFT, _GRID_TOP = 86, TOP + 86
_CALENDAR_BOTTOM = _GRID_TOP + 7 * _CELL_HEIGHT + 12
_TREND_TOP = _CALENDAR_BOTTOM + MARGIN
_CHART_TOP, _CHART_BOTTOM = _TREND_TOP + 84, _TREND_TOP + 234
_STEPS = (
    *(seconds * SECOND for seconds in (5, 10, 15, 20, 30)),
    *(minutes * MINUTE for minutes in (1, 2, 3, 5, 10, 20)),
    *(hours * HOUR for hours in (1, 2, 4, 8)),
    DAY,
)


class Mark(StrEnum):
    SOLVED = "solved"
    LATE = "late"
    FROZEN = "frozen"


def stats_picture(
    today: date,
    marks: Mapping[date, Mark],
    times: Sequence[tuple[date, Tier, Duration]],
    theme: Theme,
    say: Language = ENGLISH,
) -> bytes:
    """Older marks and solves than the picture has room for are left out."""
    solves = sorted(times, key=lambda solve: solve[0])[-TREND_SOLVES:]
    bottom = _CHART_BOTTOM + 50 if solves else _TREND_TOP + 60
    sheet = Sheet(theme, bottom + MARGIN)
    _draw_calendar(sheet, today, marks)
    sheet.panel(MARGIN, _TREND_TOP, WIDTH - MARGIN, bottom)
    sheet.text((32, _TREND_TOP + 30), "Times", LARGE, sheet.look.ink)
    if solves:
        _draw_trend(sheet, solves)
    else:
        sheet.text((WIDTH - 32, _TREND_TOP + 30), "none yet", SMALL, sheet.look.muted, 1)
    return sheet.png()


def _draw_calendar(sheet: Sheet, today: date, marks: Mapping[date, Mark]) -> None:
    look = sheet.look
    sheet.panel(MARGIN, TOP, WIDTH - MARGIN, _CALENDAR_BOTTOM)
    sheet.text((32, TOP + 30), f"Last {CALENDAR_WEEKS} weeks", LARGE, look.ink)
    sheet.legend(TOP + 30, {m.value: partial(_draw_mark, sheet, mark=m) for m in Mark}, align=1)
    first = today - timedelta(weeks=CALENDAR_WEEKS - 1, days=today.weekday())
    for offset in range((today - first).days + 1):
        day, (week, weekday) = first + timedelta(days=offset), divmod(offset, 7)
        left, top = _GRID_LEFT + week * _CELL_WIDTH, _GRID_TOP + weekday * _CELL_HEIGHT
        x, y = left + _CELL_WIDTH // 2, top + _CELL_HEIGHT // 2
        if week == 0 and weekday % 2 == 0:
            sheet.text((left - 6, y), f"{day:%a}", SMALL, look.muted, 1)
        if day.day == 1:
            label_left = min(left + 2, WIDTH - 66)
            sheet.text((label_left, _GRID_TOP - 16), f"{day:%b}", SMALL, look.muted)
        if day == today:
            sheet.box((left, top, left + _CELL_WIDTH, top + _CELL_HEIGHT), look.ink, 8)
        cell = left + 2, top + 2, left + _CELL_WIDTH - 2, top + _CELL_HEIGHT - 2
        sheet.tile(cell, look.stripe, 6)
        if day in marks:
            _draw_mark(sheet, (x, y), marks[day])


def _draw_mark(sheet: Sheet, at: Point, mark: Mark) -> None:
    match mark:
        case Mark.SOLVED:
            sheet.disc(at, 11, sheet.look.accent)
        case Mark.LATE:
            sheet.disc(at, 11, sheet.look.ink, outline=3)
        case Mark.FROZEN:
            for angle in (30, 90, 150):
                rim = arc(at, 11, 11, angle, angle + 180)
                sheet.line([rim[0], rim[-1]], sheet.look.second, 3)


def _draw_trend(sheet: Sheet, solves: Sequence[tuple[date, Tier, Duration]]) -> None:
    gridlines = _gridlines([time for _, _, time in solves])
    ceiling = gridlines[-1]

    def height(time: float) -> float:
        return _CHART_BOTTOM - (_CHART_BOTTOM - _CHART_TOP) * min(time, ceiling) / ceiling

    left = 44 + max(text_width(_brief(time), SMALL) for time in gridlines)
    for time in gridlines:
        y = round(height(time))
        sheet.box((left, y - 1, WIDTH - 32, y + 1), sheet.look.stripe)
        sheet.text((left - 12, y), _brief(time), SMALL, sheet.look.muted, 1)

    span, gaps = WIDTH - 64 - left, len(solves) - 1
    xs = [left + 16 + span * (place / gaps if gaps else 0.5) for place in range(len(solves))]
    series: dict[Tier, list[tuple[float, Duration]]] = {}
    for x, (_, tier, time) in zip(xs, solves, strict=True):
        series.setdefault(tier, []).append((x, time))
    for tier, points in series.items():
        if len(points) >= _FEWEST_FOR_A_TREND:
            trend = [(x, height(time)) for x, time in _smoothed(points)]
            sheet.line(trend, mix(sheet.look.panel, _colour(sheet, tier), 0.55), 4)
    for x, (_, tier, time) in zip(xs, solves, strict=True):
        _draw_solve(sheet, (x, height(time)), tier, radius=6 if gaps > 30 else 8)
        if time > ceiling:
            caret = [(x - 6, _CHART_TOP - 14), (x, _CHART_TOP - 21), (x + 6, _CHART_TOP - 14)]
            sheet.line(caret, sheet.look.ink, 3)

    for place, align in ((0, 0), (-1, 1)) if gaps else ((0, 0.5),):
        day = solves[place][0]
        at = xs[place] + 32 * (align - 0.5), _CHART_BOTTOM + 28
        sheet.text(at, f"{day.day} {day:%b}", SMALL, sheet.look.muted, align)
    entries = {t.value: partial(_draw_solve, sheet, tier=t, radius=9) for t in Tier if t in series}
    sheet.legend(_TREND_TOP + 30, entries, align=1)


def _gridlines(times: Sequence[Duration]) -> range:
    """Round times from zero up. A board left open for hours must not flatten all the rest."""
    upper_quartile = sorted(times)[(len(times) - 1) * 3 // 4]
    longest = max(time for time in times if time <= 5 * upper_quartile)
    step = next((step for step in _STEPS if 4 * step >= longest), _STEPS[-1])
    return range(0, min(max(longest, step), 4 * step) + step, step)


def _smoothed(points: Sequence[tuple[float, Duration]]) -> list[Point]:
    """Each time as the median of the seven around it."""
    times = [time for _, time in points]
    return [(x, median(times[max(0, i - 3) : i + 4])) for i, (x, _) in enumerate(points)]


def _brief(time: Duration) -> str:
    if time >= HOUR:
        return f"{time / HOUR:.3g} h"
    return f"{time // MINUTE}:{time % MINUTE // SECOND:02}"


def _colour(sheet: Sheet, tier: Tier) -> Colour:
    look = sheet.look
    return {Tier.EASY: look.accent, Tier.MEDIUM: look.second}.get(tier, look.ink)


def _draw_solve(sheet: Sheet, at: Point, tier: Tier, radius: int) -> None:
    colour = _colour(sheet, tier)
    match tier:
        case Tier.EASY:
            sheet.disc(at, radius, colour)
        case Tier.MEDIUM:
            sheet.diamond(at, radius + 4, colour, outline=3)
        case Tier.HARD:
            sheet.diamond(at, radius + 4, colour)
        case Tier.EXPERT:
            (x, y), r = at, radius + 2
            sheet.line([(x, y - r), (x + r, y + r - 2), (x - r, y + r - 2), (x, y - r)], colour, 3)
