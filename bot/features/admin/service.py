"""Changing a server's settings, and noting when the bot joins or leaves it."""

from collections.abc import Callable, Collection
from contextlib import suppress

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import cut_short
from bot.core.jobs import JobKind, Shards
from bot.core.refusal import Denied, Refusal
from bot.db import jobs
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import players, servers
from bot.features.daily.store import excuses, posts
from bot.features.rush.store import rushes


async def configure(app: App, guild_id: int, change: Callable[[Server], Server]) -> Server:
    """Changes a server's settings, and wakes the jobs that depend on them."""
    async with app.db.write() as tx:
        if await jobs.exists(tx, JobKind.ERASE_SERVER, guild_id):
            raise Refusal(Denied.TOO_BUSY)
        before, now = await servers.load(tx, guild_id), app.now()
        server = change(before)
        if server.channel_id != before.channel_id:
            server = replace(server, post_trouble=None)
        if (server.zone_name, server.post_time) != (before.zone_name, before.post_time):
            upcoming = before.next_post(await posts.last_day(tx, guild_id), now)
            if upcoming:
                server = replace(server, moved_at=now, owed_from=upcoming[0])
        if admin_id := server.champion_set_by:  # a foreign key, and they may never have played
            await players.save(tx, await players.load(tx, admin_id))
        await servers.save(tx, server)
        for kind in (JobKind.DAILY_POST, JobKind.PODIUM, JobKind.CHAMPION):
            await jobs.wake(tx, kind, guild_id, now, guild_id)
        is_first = server.channel_id and not before.channel_id
        if is_first or server.zone_name != before.zone_name:
            await excuses.add_for_server(tx, guild_id, cut_short(now, before.zone, server.zone))
            await jobs.wake(tx, JobKind.FOLLOWERS, guild_id, now, guild_id)
        if server.language != before.language:
            for feature in app.features:
                await feature.language_changed(tx, guild_id, now)
        if server.removed_at != before.removed_at:
            await jobs.wake(tx, JobKind.SURVEY, guild_id, now, guild_id)
        return server


async def manages_without_a_daily(app: App, guild_id: int) -> bool:
    """Whether a server has no daily post, but rushes or a language for `/setup` to manage."""
    async with app.db.read() as tx:
        server = await servers.load(tx, guild_id)
        return not server.channel_id and bool(server.language or await rushes.any_in(tx, guild_id))


async def set_present(app: App, guild_id: int, present: bool) -> Server:
    """Notes that the bot has joined or left a server, unless that is being erased."""
    removed_at = None if present else app.now()
    with suppress(Refusal):
        return await configure(app, guild_id, lambda old: replace(old, removed_at=removed_at))
    return Server(guild_id)  # as it will be once it has been erased


async def reconcile(app: App, shards: Shards, joined: Collection[int]) -> None:
    """Notes the servers that the bot joined or left while offline."""
    async with app.db.read() as tx:
        believed = await servers.presence(tx, shards)
    for guild_id, present in believed.items():
        if present != (guild_id in joined):
            await set_present(app, guild_id, not present)
