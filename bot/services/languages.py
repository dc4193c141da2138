"""Which language a player reads, and which a server does."""

from bot.language import Language, language_for
from bot.rules.time import MINUTE
from bot.services.install import Install
from bot.storage import players, servers

REMEMBERED_FOR = MINUTE  # until another shard process follows a change
MOST_REMEMBERED = 10_000


async def of_player(install: Install, user_id: int, locale: str) -> Language:
    """Every interaction asks, so their choice is remembered."""
    remembered, now = install.chosen_languages, install.now()
    chosen, until = remembered.get(user_id, (None, 0))
    if until <= now:
        async with install.db.read() as tx:
            chosen = await players.language_of(tx, user_id)
        remember(install, user_id, chosen)
    return language_for(chosen, locale)


def remember(install: Install, user_id: int, chosen: str | None) -> None:
    remembered = install.chosen_languages
    if len(remembered) >= MOST_REMEMBERED:
        remembered.clear()
    remembered[user_id] = chosen, install.now() + REMEMBERED_FOR


async def of_server(install: Install, guild_id: int, locale: str) -> Language:
    async with install.db.read() as tx:
        return language_for((await servers.load(tx, guild_id)).language, locale)
