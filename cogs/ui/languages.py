"""The language of a server's public messages."""

from bot.client import Codebreaker
from bot.language import Language
from bot.services import languages


async def server_language(bot: Codebreaker, guild_id: int | None) -> Language:
    guild = bot.get_guild(guild_id or 0)
    locale = guild.preferred_locale.value if guild else ""
    return await languages.of_server(bot.install, guild_id or 0, locale)
