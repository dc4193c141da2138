"""Where slash commands are offered, and what they offer for their options."""

import asyncio
from collections.abc import Iterable
from typing import TypeVar

from discord import app_commands

from bot.core.language import CHOICE, LANGUAGES, phrase
from bot.features.accounts.service import languages
from bot.features.accounts.text.zones import zone_choice
from bot.gateway.incoming import Interaction
from bot.gateway.languages import AUTO
from bot.gateway.reply import DEADLINE_SECONDS, seconds_late
from bot.gateway.screen import MOST_OPTIONS

Command = TypeVar("Command")

# A command is offered everywhere, user installs included, unless it is marked with one of these.
needs_company = app_commands.allowed_contexts(dms=False)  # not in the DM with the bot


def servers_only(command: Command) -> Command:
    """Only where a server has added the app. `guild_only()` would keep the client's defaults."""
    where = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    return app_commands.allowed_installs(guilds=True, users=False)(where(command))


WHICH_DATE = phrase("A date, a month, a year or a puzzle's number")
WHICH_PUZZLE = phrase("The daily (if left out), the hard lock or Code Breaker")


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """An option's choices, whose names are translated when the commands are synced."""
    return [
        app_commands.Choice(
            name=app_commands.locale_str(str(value), context=CHOICE), value=str(value)
        )
        for value in values
    ]


def language_choices() -> list[app_commands.Choice[str]]:
    """The languages, each named in its own words."""
    named = (app_commands.Choice(name=each.name, value=code) for code, each in LANGUAGES.items())
    return [*choices([AUTO]), *named][:MOST_OPTIONS]


async def complete_zone(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    from bot.parsing.zones import suggest_zones

    if seconds_late(interaction) > DEADLINE_SECONDS:
        raise asyncio.CancelledError  # or discord.py would answer it, and log the refusal as a bug
    app = interaction.client.app
    say = await languages.of_player(app, interaction.user.id, interaction.locale.value)
    now, zones = app.now(), suggest_zones(typed, language=say)
    return [app_commands.Choice(name=zone_choice(zone, now, say), value=zone) for zone in zones]
