"""Gives Discord the commands' descriptions and choices in each language. Names stay in English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.core.language import ENGLISH, language_for

DESCRIPTIONS = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (say := language_for(locale.value)) is ENGLISH:
            return None
        if sense := string.extras.get("context"):
            return say.within(sense, string.message)
        return say(string.message) if context.location in DESCRIPTIONS else None
