"""The words for a closed week or month, and for its champion."""

from itertools import groupby

from bot.core.days import date_of
from bot.core.language import DateStyle, Language, capitalised, counted, phrase
from bot.core.markdown import NAME_LENGTH, escape
from bot.features.leaderboards.rules.podiums import PLACES, Place, Podium, Titles
from bot.features.leaderboards.text.scores import MEDALS, POINTS

MOST_NAMED = 5
TIES = phrase("Ties go to whoever got there first.")
# Each has the heading of a week, that of a month, and a line for a leaderboard.
_ONE_CHAMPION = (
    phrase("Last week's champion: {name}"),
    # Translators: {month} has a capital and no case, so it is best put first, as a label.
    phrase("{month}'s champion: {name}"),
    phrase("Champion: **{name}**"),
)
_SEVERAL_CHAMPIONS = (
    phrase("Last week's champions: {name}"),
    phrase("{month}'s champions: {name}"),
    phrase("Champions: **{name}**"),
)
_TITLES = (
    # Translators: They have won that many weekly titles.
    counted("{n:,} weekly title", "{n:,} weekly titles"),
    counted("{n:,} monthly title", "{n:,} monthly titles"),
)


def podium(closed: Podium, say: Language) -> str:
    if not closed.places:
        return ""
    rows, points = [], list[int]()
    for place, group in groupby(closed.places, lambda place: place.place):
        if place <= PLACES:
            equals = [*group]
            points.append(equals[0].points)
            rows.append(f"{MEDALS[place - 1]} {_names(equals, say)} · {say(POINTS, n=points[-1])}")
    if len(set(points)) < len(points):
        rows.append(f"-# {say(TIES)}")
    return "\n".join([_heading(closed, say), *rows])


def _heading(closed: Podium, say: Language) -> str:
    month = capitalised(say.date(date_of(closed.first), DateStyle.MONTH))
    if not (winners := closed.champions):
        return f"**{say('Last week') if closed.is_a_week else month}**"
    weekly, monthly, _ = _ONE_CHAMPION if len(winners) == 1 else _SEVERAL_CHAMPIONS
    crowned = say(weekly if closed.is_a_week else monthly, month=month, name=_names(winners, say))
    return f"👑 **{crowned}**"


def _names(places: list[Place], say: Language) -> str:
    names = [escape(place.name, NAME_LENGTH) for place in places]
    if len(names) > MOST_NAMED:
        # Translators: Ends a list of names: "Ann, Bob and 12 others".
        others = say.plural("{n:,} other", "{n:,} others", len(names) - MOST_NAMED + 1)
        names[MOST_NAMED - 1 :] = [others]
    return say.listed(names)


def champion(closed: Podium | None, say: Language) -> str:
    if not (closed and (winners := closed.champions)):
        return ""
    *_, label = _ONE_CHAMPION if len(winners) == 1 else _SEVERAL_CHAMPIONS
    return "👑 " + say(label, name=_names(winners, say))


def titles(won: Titles, say: Language) -> str:
    return "\n".join(f"👑 {say(title, n=n)}" for title, n in zip(_TITLES, won, strict=True) if n)
