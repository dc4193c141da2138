"""A picture of a server's players a day, and of what they play."""

from collections.abc import Mapping
from functools import partial

from bot.core.days import date_of
from bot.core.language import ENGLISH, DateStyle, Language, titled
from bot.core.themes import DEFAULT_THEME
from bot.drawing.canvas import Colour, Point
from bot.drawing.heading import Heading, LegendHeading
from bot.drawing.lettering import fitting_size, text_width
from bot.drawing.sheet import INDENT, MARGIN, SMALL, TOP, WIDTH, Sheet
from bot.features.insights.rules import DAYS, Insights

_CHART_HEIGHT = 200
_GAME_LINE, _GAME_NAME = 44, 250


def picture(insights: Insights, titles: Mapping[str, str], say: Language) -> tuple[bytes, str]:
    """The PNG, and the same counts as its alt text."""
    games = (titled(say(titles[name]), say.number(n), say) for name, n in insights.games.items())
    alt = say(
        "Players on each day: {days}. Players of each game: {games}.",
        days=", ".join(map(str, insights.players)),
        games=", ".join(games),
    )
    return _drawn(insights, titles, say), alt


def _drawn(insights: Insights, titles: Mapping[str, str], say: Language) -> bytes:
    sheet = Sheet(DEFAULT_THEME, TOP)
    top = _draw_days(sheet, insights, say) + MARGIN
    _draw_games(sheet, top, {say(titles[name]): n for name, n in insights.games.items()}, say)
    return _drawn(insights, titles, ENGLISH) if sheet.lacks_letters else sheet.png()


def _draw_days(sheet: Sheet, insights: Insights, say: Language) -> int:
    """Draws a bar for each day, with the newcomers on top, and returns the y of the panel's end."""
    look, most = sheet.look, max(*insights.players, 1)
    marks = {
        # Translators: In a chart's legend: players who had played before. About 12 letters.
        say.within("players", "returning"): partial(_draw_swatch, sheet, look.accent),
        # Translators: In a chart's legend: players on their first day. About 8 letters.
        say.within("players", "new"): partial(_draw_swatch, sheet, look.ink),
    }
    # Translators: A chart's title. About 18 letters.
    heading = LegendHeading(say("Players a day"), marks)
    floor = TOP + 76 + heading.extra_height + _CHART_HEIGHT
    sheet.add_panel(TOP, floor + 50)
    heading.draw(sheet, TOP + 30)
    left, right = 44 + text_width(say.number(most), SMALL), WIDTH - INDENT
    for count in {0, most // 2, most}:
        y = floor - _CHART_HEIGHT * count // most
        sheet.box((left, y - 1, right, y + 1), look.stripe)
        sheet.text((left - 12, y), say.number(count), SMALL, look.muted, 1)
    for place, (players, new) in enumerate(zip(insights.players, insights.newcomers, strict=True)):
        x, next_x = (left + (right - left) * each // DAYS for each in (place, place + 1))
        for count, colour in ((players, look.ink), (players - new, look.accent)):
            if count:
                height = max(2, _CHART_HEIGHT * count // most)
                sheet.box((x + 2, floor - height, next_x - 2, floor), colour)
    for x, day, align in ((left, insights.last_day - DAYS + 1, 0), (right, insights.last_day, 1)):
        sheet.text(
            (x, floor + 28), say.date(date_of(day), DateStyle.SHORT_DAY), SMALL, look.muted, align
        )
    return floor + 50


def _draw_swatch(sheet: Sheet, colour: Colour, at: Point) -> None:
    x, y = map(round, at)
    sheet.box((x - 10, y - 10, x + 10, y + 10), colour, 4)


def _draw_games(sheet: Sheet, top: int, games: Mapping[str, int], say: Language) -> None:
    look, most = sheet.look, max(*games.values(), 1)
    # Translators: A chart's title, and beside it what its numbers count.
    heading = Heading(say("What they play"), say.within("what a chart counts", "players"))
    first = top + 80 + heading.extra_height
    sheet.add_panel(top, first + _GAME_LINE * len(games) - 10)
    heading.draw(sheet, (INDENT, top + 30), look.muted)
    left = INDENT + _GAME_NAME + 12
    room = WIDTH - INDENT - left - text_width(say.number(most), SMALL) - 12
    for place, (title, players) in enumerate(games.items()):
        y, end = first + _GAME_LINE * place, left + max(2, room * players // most)
        sheet.text((INDENT, y), title, fitting_size(title, SMALL, _GAME_NAME), look.ink)
        sheet.box((left, y - 12, end, y + 12), look.second if players else look.faint)
        sheet.text((end + 12, y), say.number(players), SMALL, look.muted)
