"""The language of a server's public messages, and choosing one."""

from bot.core.language import LANGUAGES, Language
from bot.features.accounts.service import languages
from bot.gateway.client import Codebreaker
from bot.gateway.screen import MOST_OPTIONS

AUTO = "auto"  # the choice that follows the language set in Discord


async def server_language(bot: Codebreaker, guild_id: int | None) -> Language:
    guild = bot.get_guild(guild_id or 0)
    locale = guild.preferred_locale.value if guild else ""
    return await languages.of_server(bot.app, guild_id or 0, locale)


def language_labels(as_in_discord: str) -> dict[str, str]:
    """The options of a language menu. The globe helps someone who cannot read the current one."""
    names = [(AUTO, as_in_discord), *((code, each.name) for code, each in LANGUAGES.items())]
    return {code: f"🌐 {name}" for code, name in names[:MOST_OPTIONS]}


def chosen_language(choice: str) -> str | None:
    return None if choice == AUTO else choice
