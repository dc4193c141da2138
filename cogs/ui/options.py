"""What slash commands offer for their options."""

from collections.abc import Iterable

from discord import app_commands

from bot.rules.typed_zone import suggest_zones, zone_label
from cogs.ui.reply import Interaction


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=str(value), value=str(value)) for value in values]


async def complete_zone(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=zone_label(zone), value=zone) for zone in suggest_zones(typed)]
