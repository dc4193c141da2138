"""Gives a server's insights. Counting a large one takes seconds, so a job does that in advance."""

from bot.app.context import App
from bot.core.time import HOUR, Instant
from bot.features.accounts.store import servers
from bot.features.insights import store
from bot.features.insights.rules import Insights
from bot.features.leaderboards.leaderboard import Basis, Leaderboard
from bot.features.stats.parts import PlayLog

LARGE = 500  # members
COUNTED_EVERY = HOUR


async def insights_of(app: App, guild_id: int) -> Insights:
    async with app.db.read() as tx:
        kept = await store.kept(tx, guild_id, since=app.now() - 2 * COUNTED_EVERY)
    return kept or await _count(app, guild_id)


async def count_large_servers(app: App, _: int) -> Instant:
    async with app.db.read() as tx:
        due = await store.large_servers(tx, LARGE, counted_before=app.now() - COUNTED_EVERY // 2)
    for guild_id in due:
        insights = await _count(app, guild_id)
        async with app.db.write() as tx:
            # A reset that ended meanwhile has erased what was counted.
            if ((await servers.load(tx, guild_id)).reset_at or 0) < insights.counted_at:
                await store.keep(tx, guild_id, insights)
    return app.now() + COUNTED_EVERY


async def _count(app: App, guild_id: int) -> Insights:
    dated = [each for each in app.extensions(Leaderboard) if each.basis is Basis.RESULTS]
    async with app.long_read() as tx:
        zone = (await servers.load(tx, guild_id)).zone
        return await store.count(tx, guild_id, dated, app.extensions(PlayLog), zone, app.now())


def game_titles(app: App) -> dict[str, str]:
    boards = {each.name: each.title for each in app.extensions(Leaderboard)}
    return boards | {each.name: each.title for each in app.extensions(PlayLog)}
