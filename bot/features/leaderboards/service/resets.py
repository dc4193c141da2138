"""Erasing a server's leaderboards. A reset counts from its last write, however long it takes."""

from dataclasses import replace

from bot.app import batches
from bot.app.install import Install
from bot.app.journal import recording
from bot.core.jobs import Kind
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.store import servers
from bot.features.daily.service.posts import refresh_posts
from bot.features.leaderboards.store import podiums, standings
from bot.features.privacy.store import clearing


async def begin(install: Install, guild_id: int) -> bool:
    """False if the server is so big that a job has to finish it."""
    async with recording(install) as (tx, record):
        await record(Deed.RESET, guild_id=guild_id)
        await jobs.wake(tx, Kind.RESET, guild_id, install.now() + batches.RESUMED_AFTER, guild_id)
    return await _erase_some(install, guild_id)


async def resume(install: Install, guild_id: int) -> Instant:
    await _erase_some(install, guild_id)
    return install.now()


async def _erase_some(install: Install, guild_id: int) -> bool:
    async def finish(tx: Transaction) -> None:
        await standings.clear(tx, guild_id)
        await podiums.clear(tx, guild_id)
        await servers.save(tx, replace(await servers.load(tx, guild_id), reset_at=install.now()))
        await refresh_posts(install, tx, guild_id)

    theirs = clearing.of_boards(guild_id)
    return await batches.carry_out(install, Kind.RESET, guild_id, theirs, finish)
