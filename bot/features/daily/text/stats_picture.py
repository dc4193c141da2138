"""A player's picture: a calendar of recent weeks, and the trend of their solve times."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from functools import partial
from statistics import median

from bot.core.language import ENGLISH, DateStyle, Language, phrase
from bot.core.markdown import stopwatch
from bot.core.themes import Theme
from bot.core.time import MINUTE, SECOND, Duration
from bot.drawing.canvas import Colour, Point, arc, mix
from bot.drawing.heading import Heading, LegendHeading
from bot.drawing.lettering import fitting_size, text_width
from bot.drawing.sheet import INDENT, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.text.results import TIERS

CALENDAR_WEEKS = 16  # Monday to Sunday, the last one holding today
TREND_SOLVES = 60

_FEWEST_FOR_A_TREND = 5
_CELL_WIDTH, _CELL_HEIGHT = 38, 32
_GRID_LEFT = 86
_CHART_HEIGHT = 150
_STEPS = (  # between gridlines
    *(seconds * SECOND for seconds in (5, 10, 15, 20, 30)),
    *(minutes * MINUTE for minutes in (1, 2, 3, 5, 10, 20)),
)


class Mark(StrEnum):
    SOLVED = "solved"
    LATE = "late"
    FROZEN = "frozen"


_MARK_NAMES = {
    # Translators: In a calendar's legend: the daily was solved on its day. About 8 letters.
    Mark.SOLVED: phrase("solved", "a day in the calendar"),
    # Translators: In a calendar's legend: the daily was solved after its day. About 8 letters.
    Mark.LATE: phrase("late", "a day in the calendar"),
    # Translators: In a calendar's legend: a freeze kept the streak. About 8 letters.
    Mark.FROZEN: phrase("frozen", "a day in the calendar"),
}


def stats_picture(
    today: date,
    marks: Mapping[date, Mark],
    times: Sequence[tuple[date, Tier, Duration]],
    theme: Theme,
    say: Language,
) -> bytes:
    """Draws the calendar above the chart. Older days than they have room for are left out."""
    solves = sorted(times, key=lambda solve: solve[0])[-TREND_SOLVES:]
    sheet = Sheet(theme, TOP)
    top = _draw_calendar(sheet, today, marks, say) + MARGIN
    # Translators: The title of a chart of how long each solve took. About 10 letters.
    title = say.within("a chart's title", "Times")
    if solves:
        floor = _draw_trend_panel(sheet, top, title, {tier for _, tier, _ in solves}, say)
        _draw_trend(sheet, floor, solves, say)
    else:
        # Translators: In place of a chart of solve times. About 25 letters.
        heading = Heading(title, say.within("solve times", "none yet"))
        sheet.add_panel(top, top + 60 + heading.extra_height)
        heading.draw(sheet, (INDENT, top + 30), sheet.look.muted)
    return (
        stats_picture(today, marks, times, theme, ENGLISH) if sheet.lacks_letters else sheet.png()
    )


def _draw_calendar(sheet: Sheet, today: date, marks: Mapping[date, Mark], say: Language) -> int:
    """Draws the calendar's panel, and returns the y of its bottom."""
    look = sheet.look
    # Translators: A calendar's title. About 16 letters.
    title = say.plural("Last {n} week", "Last {n} weeks", CALENDAR_WEEKS)
    entries = {say(_MARK_NAMES[mark]): partial(_draw_mark, sheet, mark=mark) for mark in Mark}
    heading = LegendHeading(title, entries)
    grid_top = TOP + 86 + heading.extra_height
    bottom = grid_top + 7 * _CELL_HEIGHT + 12
    sheet.add_panel(TOP, bottom)
    heading.draw(sheet, TOP + 30)
    first = today - timedelta(weeks=CALENDAR_WEEKS - 1, days=today.weekday())
    for offset in range((today - first).days + 1):
        day, (week, weekday) = first + timedelta(days=offset), divmod(offset, 7)
        left, top = _GRID_LEFT + week * _CELL_WIDTH, grid_top + weekday * _CELL_HEIGHT
        x, y = left + _CELL_WIDTH // 2, top + _CELL_HEIGHT // 2
        if week == 0 and weekday % 2 == 0:
            name = say.date(day, DateStyle.WEEKDAY)
            sheet.text((left - 6, y), name, fitting_size(name, SMALL, left - 24), look.muted, 1)
        if day.day == 1:
            name = say.date(day, DateStyle.SHORT_MONTH)
            size = fitting_size(name, SMALL, 2.5 * _CELL_WIDTH)
            label_left = min(left + 2, WIDTH - 16 - max(50, text_width(name, size)))
            sheet.text((label_left, grid_top - 16), name, size, look.muted)
        if day == today:
            sheet.box((left, top, left + _CELL_WIDTH, top + _CELL_HEIGHT), look.ink, 8)
        cell = left + 2, top + 2, left + _CELL_WIDTH - 2, top + _CELL_HEIGHT - 2
        sheet.tile(cell, look.stripe, 6)
        if day in marks:
            _draw_mark(sheet, (x, y), marks[day])
    return bottom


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


def _draw_trend_panel(sheet: Sheet, top: int, title: str, tiers: set[Tier], say: Language) -> int:
    """Draws the chart's panel and heading, and returns the y at which times are zero."""
    shown = (tier for tier in Tier if tier in tiers)
    entries = {say(TIERS[t]): partial(_draw_solve, sheet, tier=t, radius=9) for t in shown}
    heading = LegendHeading(title, entries)
    floor = top + 84 + heading.extra_height + _CHART_HEIGHT
    sheet.add_panel(top, floor + 50)
    heading.draw(sheet, top + 30)
    return floor


def _draw_trend(
    sheet: Sheet, floor: int, solves: Sequence[tuple[date, Tier, Duration]], say: Language
) -> None:
    gridlines = _gridlines([time for _, _, time in solves])
    ceiling, top = gridlines[-1], floor - _CHART_HEIGHT

    def height(time: float) -> float:
        return floor - _CHART_HEIGHT * min(time, ceiling) / ceiling

    left = 44 + max(text_width(stopwatch(time), SMALL) for time in gridlines)
    for time in gridlines:
        y = round(height(time))
        sheet.box((left, y - 1, WIDTH - INDENT, y + 1), sheet.look.stripe)
        sheet.text((left - 12, y), stopwatch(time), SMALL, sheet.look.muted, 1)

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
            caret = [(x - 6, top - 14), (x, top - 21), (x + 6, top - 14)]
            sheet.line(caret, sheet.look.ink, 3)

    for place, align in ((0, 0), (-1, 1)) if gaps else ((0, 0.5),):
        day = say.date(solves[place][0], DateStyle.SHORT_DAY)
        at = xs[place] + 32 * (align - 0.5), floor + 28
        sheet.text(at, day, fitting_size(day, SMALL, span / 2), sheet.look.muted, align)


def _gridlines(times: Sequence[Duration]) -> range:
    """Round times from zero up. Outliers are ignored, or they would flatten all the rest."""
    upper_quartile = sorted(times)[(len(times) - 1) * 3 // 4]
    longest = max(time for time in times if time <= 5 * upper_quartile)
    step = next((step for step in _STEPS if 4 * step >= longest), _STEPS[-1])
    return range(0, min(max(longest, step), 4 * step) + step, step)


def _smoothed(points: Sequence[tuple[float, Duration]]) -> list[Point]:
    """Each time as the median of the seven around it."""
    times = [time for _, time in points]
    return [(x, median(times[max(0, i - 3) : i + 4])) for i, (x, _) in enumerate(points)]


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
