"""Where slash commands are offered, and what they offer for their options."""

from collections.abc import Iterable

from discord import app_commands

from bot.render.zones import zone_choice
from bot.rules.typed_zone import suggest_zones
from cogs.ui.reply import Interaction

# `guild_only()` would be merged with the client's default, and still be offered in DMs.
servers_only = app_commands.allowed_contexts(guilds=True, dms=False)

WHICH_LOCK = "The daily (if left out), or that date's hard lock"


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=str(value), value=str(value)) for value in values]


async def complete_zone(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    now = interaction.client.install.now()
    zones = suggest_zones(typed)
    return [app_commands.Choice(name=zone_choice(zone, now), value=zone) for zone in zones]
