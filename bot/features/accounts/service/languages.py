"""The language of a player or a server: the one that they chose, or else that of their Discord."""

from bot.app.context import App
from bot.core.language import Language, language_for
from bot.features.accounts.store import players, servers


async def of_player(app: App, user_id: int, locale: str) -> Language:
    async def read_all() -> dict[int, str]:
        async with app.db.read() as tx:
            return await players.chosen_languages(tx)

    is_alone = app.settings.shard_ids is None
    chosen = await app.chosen_languages.of(read_all, user_id, app.now(), is_alone=is_alone)
    return language_for(chosen, locale)


async def of_server(app: App, guild_id: int, locale: str) -> Language:
    async with app.db.read() as tx:
        return language_for((await servers.load(tx, guild_id)).language, locale)


async def follow_discord(app: App, guild_id: int) -> None:
    """Redraws a server's messages in its new Discord language, unless `/setup` chose one."""
    async with app.db.write() as tx:
        if (await servers.load(tx, guild_id)).language is None:
            for feature in app.features:
                await feature.language_changed(tx, guild_id, app.now())
