"""Erases expired rows, and servers that the bot left long ago."""

from bot.app import batches, journal
from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.time import DAY, HOUR, Instant
from bot.db import jobs, outages, restores
from bot.db.backlogs import deleting
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.servers import KEPT_AFTER_REMOVAL
from bot.features.accounts.store import servers

RECORDS_KEPT = 30 * DAY  # of sent messages and of brief outages


async def tidy(app: App) -> Instant:
    """Erases what has expired, and says when to do so again."""
    now = app.now()
    async with app.db.write() as tx:
        await outages.compact(tx, now - 4 * DAY)  # no move's clock began so long ago
        await restores.forget(tx, before=now - DAY)
        await outages.forget_brief(tx, now - RECORDS_KEPT)
        for guild_id in await servers.removed_before(tx, now - KEPT_AFTER_REMOVAL):
            await jobs.wake(tx, JobKind.ERASE_SERVER, guild_id, now, guild_id)
    expired = [deleting("sends", "tried_at < ?", now - RECORDS_KEPT)]
    for feature in reversed(app.features):
        expired += feature.data.expired_rows(now)
    return now + HOUR if await batches.work_through(app, expired) else now


async def recall_erasures(app: App) -> None:
    """Notes, at a start, which servers are half erased, so that nobody is shown one."""
    async with app.db.read() as tx:
        app.being_erased.update(await jobs.subjects(tx, JobKind.ERASE_SERVER))


async def erase_server(app: App, guild_id: int) -> Instant:
    """Erases part of a server's data. Inviting the bot back does not stop that."""

    async def finish(tx: Transaction) -> None:
        await servers.erase(tx, guild_id)
        await journal.Recorder(app, tx)(Deed.ERASE_SERVER, guild_id)
        await jobs.wake(tx, JobKind.PURGE, 0, app.now())

    app.being_erased.add(guild_id)
    theirs = [deleting(table, "guild_id = ?", guild_id) for table in ("messages", "journal")]
    for feature in reversed(app.features):
        theirs += [*feature.data.leaderboard_rows(guild_id), *feature.data.server_rows(guild_id)]
    theirs.append(deleting("jobs", "guild_id = ? AND kind <> ?", guild_id, JobKind.ERASE_SERVER))
    if await batches.advance_job(app, JobKind.ERASE_SERVER, guild_id, theirs, finish):
        app.being_erased.discard(guild_id)
    return app.now()
