"""Erases a server's leaderboards, in batches. The time of a reset is that of its last batch."""

from msgspec.structs import replace

from bot.app import batches
from bot.app.context import App
from bot.app.journal import recording
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import backlogs, jobs
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.service.listing import listing_changed
from bot.features.accounts.store import servers


async def begin(app: App, guild_id: int) -> bool:
    """Starts a reset. False if the server is so big that a job has to finish it."""
    async with recording(app) as (tx, record):
        await servers.ensure(tx, guild_id)
        await record(Deed.RESET, guild_id=guild_id)
        await jobs.wake(tx, JobKind.RESET, guild_id, app.now() + batches.RESUMED_AFTER, guild_id)
    return await _erase_some(app, guild_id)


async def resume(app: App, guild_id: int) -> Instant:
    await _erase_some(app, guild_id)
    return app.now()


async def _erase_some(app: App, guild_id: int) -> bool:
    to_erase = [rows for each in app.features for rows in each.data.leaderboard_rows(guild_id)]

    async def finish(tx: Transaction) -> None:
        for backlog in to_erase:
            await backlogs.clear(tx, backlog)
        await servers.save(tx, replace(await servers.load(tx, guild_id), reset_at=app.now()))
        await listing_changed(app, tx, guild_id)

    return await batches.advance_job(app, JobKind.RESET, guild_id, to_erase, finish)
