"""A closed week or month, and its champion."""

from bot.language import ENGLISH, Language
from bot.render.records import MEDALS
from bot.render.text import NAME_LENGTH, count, escape
from bot.rules.days import date_of
from bot.rules.podiums import PLACES, Place, Podium, Titles


def podium(closed: Podium, say: Language = ENGLISH) -> str:
    if not closed.places:
        return ""
    period = "Last week" if closed.is_a_week else f"{date_of(closed.first):%B}"
    winner = closed.champion
    heading = f"👑 **{period}'s champion: {_name(winner)}**" if winner else f"**{period}**"
    rows = (
        f"{MEDALS[place.place - 1]} {_name(place)} · {place.points:,} points"
        for place in closed.places
        if place.place <= PLACES
    )
    return "\n".join([heading, *rows])


def _name(place: Place) -> str:
    return escape(place.name, NAME_LENGTH)


def champion(closed: Podium | None) -> str:
    winner = closed.champion if closed else None
    return f"👑 Champion: **{_name(winner)}**" if winner else ""


def titles(won: Titles) -> str:
    counts = [count(n, period) for n, period in zip(won, ("week", "month"), strict=True) if n]
    return f"👑 Champion of {' and '.join(counts)}" if counts else ""
