"""A closed week or month, and its champion."""

from bot.language import ENGLISH, DateStyle, Language, capitalised, counted
from bot.render.records import MEDALS, POINTS
from bot.render.text import NAME_LENGTH, escape
from bot.rules.days import date_of
from bot.rules.podiums import PLACES, Place, Podium, Titles

_TITLES = (
    # Translators: They have won that many weekly titles.
    counted("Champion of {n:,} week", "Champion of {n:,} weeks"),
    counted("Champion of {n:,} month", "Champion of {n:,} months"),
)


def podium(closed: Podium, say: Language = ENGLISH) -> str:
    if not closed.places:
        return ""
    rows = (
        f"{MEDALS[place.place - 1]} {_name(place)} · {say(POINTS, n=place.points)}"
        for place in closed.places
        if place.place <= PLACES
    )
    return "\n".join([_heading(closed, say), *rows])


def _heading(closed: Podium, say: Language) -> str:
    month = capitalised(say.date(date_of(closed.first), DateStyle.MONTH))
    if (winner := closed.champion) is None:
        return f"**{say('Last week') if closed.is_a_week else month}**"
    if closed.is_a_week:
        crowned = say("Last week's champion: {name}", name=_name(winner))
    else:
        # Translators: {month} has a capital and no case, so it is best put first, as a label.
        crowned = say("{month}'s champion: {name}", month=month, name=_name(winner))
    return f"👑 **{crowned}**"


def _name(place: Place) -> str:
    return escape(place.name, NAME_LENGTH)


def champion(closed: Podium | None, say: Language = ENGLISH) -> str:
    winner = closed.champion if closed else None
    return "👑 " + say("Champion: **{name}**", name=_name(winner)) if winner else ""


def titles(won: Titles, say: Language = ENGLISH) -> str:
    return "\n".join(f"👑 {say(title, n=n)}" for title, n in zip(_TITLES, won, strict=True) if n)
