"""Erases whatever has outlived its purpose, and servers that the bot left long ago."""

from bot.app import batches, journal
from bot.app.context import App
from bot.core.days import live_days
from bot.core.jobs import JobKind
from bot.core.time import DAY, HOUR, Instant
from bot.db import jobs, outages, restores
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.servers import KEPT_AFTER_REMOVAL
from bot.features.accounts.store import servers
from bot.features.privacy.store import clearing
from bot.features.rush.rules.event import LOCKS_KEPT

SCRAPS_KEPT = 30 * DAY


async def tidy(app: App) -> Instant:
    """Says when to do so again."""
    now = app.now()
    async with app.db.write() as tx:
        await outages.compact(tx, now - 4 * DAY)  # by when no move's clock goes back so far
        await restores.forget(tx, before=now - DAY)
        await outages.forget_brief(tx, now - SCRAPS_KEPT)
        for guild_id in await servers.removed_before(tx, now - KEPT_AFTER_REMOVAL):
            await jobs.wake(tx, JobKind.ERASE_SERVER, guild_id, now, guild_id)
    outlived = clearing.outlived(
        sent_before=now - SCRAPS_KEPT,
        invited_before=now - DAY,
        played_before=live_days(now).start,
        rush_ended_before=now - LOCKS_KEPT,
    )
    return now + HOUR if await batches.work_off(app, outlived) else now


async def recall_erasures(app: App) -> None:
    """At a start, before anyone can look at a server whose erasure was cut short."""
    async with app.db.read() as tx:
        app.being_erased.update(await jobs.subjects(tx, JobKind.ERASE_SERVER))


async def erase_server(app: App, guild_id: int) -> Instant:
    """Nothing calls it off. A server that invites the bot back waits, and then starts afresh."""

    async def finish(tx: Transaction) -> None:
        await servers.erase(tx, guild_id)
        await journal.Recorder(app, tx)(Deed.ERASE_SERVER, guild_id)
        await jobs.wake(tx, JobKind.PURGE, 0, app.now())

    app.being_erased.add(guild_id)
    theirs = clearing.of_server(guild_id)
    if await batches.carry_out(app, JobKind.ERASE_SERVER, guild_id, theirs, finish):
        app.being_erased.discard(guild_id)
    return app.now()
