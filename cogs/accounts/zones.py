"""Asking for a time zone, and asking again when what was typed could be several."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

import discord

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.features.accounts.text.zones import zone_choice
from bot.gateway.forms import form
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Screen, Select, select

LONGEST_VALUE = 100


def zone_form(control: str, say: Language) -> discord.ui.Modal:
    # Translators: A big city where your language is spoken. It must really be read when typed.
    example = say.within("an example of a city", "New York")
    # Translators: A form's title and its label: at most 45 characters each.
    return form(say("Time zone"), control, say("A big city near you"), example)


def zone_select(reply: Reply, refusal: Refusal, control: str, time: str = "") -> Select | None:
    """A menu of the zones that a refused text could mean, if the refusal lists any.

    Each value is a zone and then the `time` typed with it, without the ambiguous words.
    """
    zones = cast(tuple[str, ...], refusal.details.get("zones", ()))
    say, ambiguous = reply.say, str(refusal.details.get("text"))
    time = " ".join(time.split()).strip("`*").removesuffix(ambiguous).removeprefix(ambiguous)
    time = time.rstrip(", ").removesuffix(" in")
    choices = {
        f"{zone} {time}".strip()[:LONGEST_VALUE]: zone_choice(zone, reply.app.now(), say)
        for zone in zones
    }
    return select(say("Pick the time zone"), control, choices) if zones else None


@asynccontextmanager
async def offering_zones(reply: Reply, control: str, time: str = "") -> AsyncIterator[None]:
    """Turns the refusal of an ambiguous zone into a menu, whose choice goes to `control`."""
    try:
        yield
    except Refusal as refusal:
        if (choices := zone_select(reply, refusal, control, time)) is None:
            raise
        await reply.show(Screen(reply.explain(refusal), choices, accent=Accent.WARNING))
