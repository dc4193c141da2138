"""Repeats the deletions and other changes that restoring a backup has undone.

The journal lists them, in a file outside the database, with a keyed hash in place of each id.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.app.context import App
from bot.app.journal import CLOCK_SKEW, digest, file_of, masked
from bot.core.jobs import JobKind
from bot.core.problem import Problem
from bot.core.refusal import Refusal
from bot.db import jobs, journal, journal_file, outages, restores
from bot.db.journal import Deed, Entry
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import preferences
from bot.features.accounts.store import erasure, servers
from bot.features.leaderboards.rules.podiums import Crown
from bot.features.leaderboards.service import champions, moderation, resets
from bot.features.privacy import store
from bot.features.privacy.service import privacy, tidying

log = logging.getLogger(__name__)


async def replay(app: App) -> None:
    """Redoes what the database lacks, before play begins. If cut short, the next start goes on."""
    if not (lacking := await _lacking(app)):
        return
    ids = await _subjects(app, lacking)
    replaying = replace(app, is_replaying=True)
    for entry in lacking:
        async with app.db.read() as tx:
            if not await journal.lacks(tx, entry):  # another process has just done it
                continue
        with suppress(Refusal):  # the restore has also lost what it acted on
            await _redo(replaying, entry, ids.get(entry.who))
        async with app.db.write() as tx:
            if entry.guild_id:
                await servers.ensure(tx, entry.guild_id)
            await journal.put(tx, entry)
    log.info("Replayed %d entries of the journal, from after this backup", len(lacking))


async def _lacking(app: App) -> list[Entry]:
    """The journal's entries that the database lacks, from after the bot last ran on it.

    Older ones are left out: repeating an old deletion would erase what was played after it.
    """
    try:
        entries = await asyncio.to_thread(journal_file.read, file_of(app))
    except Problem:
        async with app.db.read() as tx:
            # An unreadable journal stops the start only if the bot is just back from a restore.
            if await restores.lost_from(tx) is not None and await restores.lost_to(tx) is None:
                raise
        return []
    async with app.db.read() as tx:
        # Only shard 0's heartbeat counts. Another shard may have started first, on a machine
        # without the file, and its heartbeat would make every entry look old.
        last_ran = await outages.last_beat(tx, shard_id=0)
        since = max(last_ran - CLOCK_SKEW, await journal.forgotten_until(tx))
        return [each for each in entries if each.done_at > since and await journal.lacks(tx, each)]


async def _subjects(app: App, entries: list[Entry]) -> dict[str, int]:
    """The id behind each entry's hash, found by hashing every stored id."""
    wanted = {entry.who for entry in entries}
    found: dict[str, int] = {}
    for deed, guild_id in {(entry.deed, entry.guild_id) for entry in entries}:
        async with app.db.read() as tx:
            ids = await store.candidates(tx, deed, guild_id)
        found |= {who: n for n in ids if (who := digest(app, deed, guild_id, n)) in wanted}
    return found


async def _redo(app: App, entry: Entry, subject: int | None) -> None:
    """Does one entry again. `subject` is None if the database does not know whom it is about."""
    guild_id, is_on = entry.guild_id or 0, bool(entry.value)
    match entry.deed:
        case Deed.DELETE if subject:
            await privacy.delete_data(app, subject)
        case Deed.HIDE if subject:
            hide = partial(replace, hidden=is_on)
            await preferences.change(app, Caller(subject, "", None), hide)
        case Deed.REMIND if subject and not is_on:
            stop = partial(replace, reminder_hour=None)
            await preferences.change(app, Caller(subject, "", None), stop)
        case Deed.BAR if subject:
            await moderation.set_barred(app, guild_id, subject, is_on)
        case Deed.BAR:  # of an unknown player, so it is kept under their hash until they play
            async with app.db.write() as tx:
                await servers.ensure(tx, guild_id)
                await erasure.take_bar(tx, entry.who)
                if is_on:
                    await erasure.keep_bar(tx, entry.who, guild_id)
        case Deed.REMOVE_RESULT if subject:
            leaderboard, day = entry.detail.split(":")
            await moderation.remove_day(app, guild_id, subject, int(day), leaderboard)
        case Deed.RESET:
            while not await resets.begin(app, guild_id):  # each call erases some more
                pass
        case Deed.ERASE_SERVER if subject:
            await _erase_server(app, subject)
        # An entry that gives the champion's role holds its wearer's id, masked. One that takes it
        # back has only the hash.
        case Deed.CROWN if wearer := masked(app, entry.who, entry.value) if is_on else subject:
            await champions.replay_role_change(
                app, guild_id, Crown(int(entry.detail), wearer), is_on
            )


async def _erase_server(app: App, guild_id: int) -> None:
    """Erases a server at once, since later entries may be from after it invited the bot back."""
    async with app.db.write() as tx:
        await jobs.wake(tx, JobKind.ERASE_SERVER, guild_id, app.now(), guild_id)
    app.being_erased.add(guild_id)
    while guild_id in app.being_erased:
        await tidying.erase_server(app, guild_id)
