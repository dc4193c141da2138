"""Erases whatever has outlived its purpose, and servers that the bot left long ago."""

from bot.app import batches, journal
from bot.app.install import Install
from bot.core.days import live_days
from bot.core.jobs import Kind
from bot.core.time import DAY, HOUR, Instant
from bot.db import jobs, outages, restores
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.servers import KEPT_AFTER_REMOVAL
from bot.features.accounts.store import servers
from bot.features.privacy.store import clearing
from bot.features.rush.rules.event import LOCKS_KEPT

SCRAPS_KEPT = 30 * DAY


async def tidy(install: Install) -> Instant:
    """Says when to do so again."""
    now = install.now()
    async with install.db.write() as tx:
        await outages.compact(tx, now - 4 * DAY)  # by when no move's clock goes back so far
        await restores.forget(tx, before=now - DAY)
        await outages.forget_brief(tx, now - SCRAPS_KEPT)
        for guild_id in await servers.removed_before(tx, now - KEPT_AFTER_REMOVAL):
            await jobs.wake(tx, Kind.ERASE_SERVER, guild_id, now, guild_id)
    outlived = clearing.outlived(
        sent_before=now - SCRAPS_KEPT,
        invited_before=now - DAY,
        played_before=live_days(now).start,
        rush_ended_before=now - LOCKS_KEPT,
    )
    return now + HOUR if await batches.work_off(install, outlived) else now


async def recall_erasures(install: Install) -> None:
    """At a start, before anyone can look at a server whose erasure was cut short."""
    async with install.db.read() as tx:
        install.being_erased.update(await jobs.subjects(tx, Kind.ERASE_SERVER))


async def erase_server(install: Install, guild_id: int) -> Instant:
    """Nothing calls it off. A server that invites the bot back waits, and then starts afresh."""

    async def finish(tx: Transaction) -> None:
        await servers.erase(tx, guild_id)
        await journal.Recorder(install, tx)(Deed.ERASE_SERVER, guild_id)
        await jobs.wake(tx, Kind.PURGE, 0, install.now())

    install.being_erased.add(guild_id)
    theirs = clearing.of_server(guild_id)
    if await batches.carry_out(install, Kind.ERASE_SERVER, guild_id, theirs, finish):
        install.being_erased.discard(guild_id)
    return install.now()
