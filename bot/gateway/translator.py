"""Gives Discord the commands' descriptions and choices in each language. Names stay in English."""

from copy import copy

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.core.language import ENGLISH, LANGUAGES, language_for

DESCRIPTIONS = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
)


class Translator(app_commands.Translator):
    def __init__(self) -> None:
        # Copies, so that a language which nobody here speaks is not kept in memory afterwards.
        self._languages = {code: copy(language) for code, language in LANGUAGES.items()}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (language := language_for(locale.value)) is ENGLISH:
            return None
        say = self._languages[language.code]
        if sense := string.extras.get("context"):
            return say.within(sense, string.message)
        return say(string.message) if context.location in DESCRIPTIONS else None
