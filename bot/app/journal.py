"""Records deletions, hiding and bars, so that they can be done again after a restore.

Each entry is stored in the database and in a file beside the backups. It is kept for as long as
there is a backup from before it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field

from bot.app import batches
from bot.app.context import App
from bot.core.problem import Problem
from bot.core.time import MINUTE, Instant
from bot.db import backup_folder, files, journal, journal_file
from bot.db.database import Transaction
from bot.db.journal import Deed, Entry

log = logging.getLogger(__name__)

CLOCK_SKEW = 10 * MINUTE  # between the processes that write entries and heartbeats


def file_of(app: App) -> Path:
    return journal_file.path_in(app.settings.backups, backup_folder.install_id_of(app.secret))


def digest(app: App, deed: Deed, guild_id: int | None, subject: int | None) -> str:
    """An entry's `who`: a hash that identifies the deed and its subject without naming them."""
    return app.digest(deed, guild_id, subject)


def masked(app: App, who: str, user_id: int) -> int:
    """Scrambles a user's id for an entry. Calling it on the result gives the id back."""
    return user_id ^ app.derived_id("mask", who)


class Recorder(Struct):
    """Adds entries to the journal's table, in one transaction."""

    app: App
    tx: Transaction
    entries: list[Entry] = field(default_factory=list)

    async def __call__(
        self,
        deed: Deed,
        subject: int | None = None,
        guild_id: int | None = None,
        *,
        value: int = 1,
        detail: str = "",
    ) -> None:
        if self.app.is_replaying:
            return
        who = digest(self.app, deed, guild_id, subject)
        done_at = max(self.app.now(), await journal.latest(self.tx) + 1)
        self.entries.append(Entry(who, detail, deed, guild_id, int(value), done_at))
        await journal.put(self.tx, self.entries[-1])


@asynccontextmanager
async def recording(app: App) -> AsyncIterator[tuple[Transaction, Recorder]]:
    """A write transaction with a recorder. Its entries also go to the file, after the commit."""
    async with app.db.write() as tx:
        yield tx, (recorder := Recorder(app, tx))
    served = app.settings.served
    # Any other process may be on a machine without the backups, so shard 0 copies its entries.
    if recorder.entries and (served is None or 0 in served.ids):
        try:
            async with app.journal_turn:
                await _write(app, journal_file.append, recorder.entries)
        except Problem as problem:
            log.error("The journal's copy is behind, and will be made again. %s", problem)


async def _write(app: App, how: Callable[[Path, list[Entry]], None], entries: list[Entry]) -> None:
    try:
        await asyncio.to_thread(how, file_of(app), entries)
    except Problem:
        if app.settings.backups_kept:  # with backups off, the folder need not be writable
            raise


async def is_hiding(app: App, tx: Transaction, user_id: int) -> bool:
    """Whether the journal says that a player is hidden, though a restore lost their row."""
    hid = await journal.find(tx, digest(app, Deed.HIDE, None, user_id))
    if not (hid and hid.value):
        return False
    deleted = await journal.find(tx, digest(app, Deed.DELETE, None, user_id))
    return deleted is None or deleted.done_at < hid.done_at


class Copied(NamedTuple):
    """The state of the journal and of its file when they last matched."""

    version: tuple[int, Instant, Instant]
    stamp: tuple[int, int] | None


async def keep_copy(app: App, last: Copied | None) -> Copied:
    """Rewrites the journal's file if it or the table has changed. `last` is the last result."""
    file = file_of(app)
    async with app.journal_turn:
        async with app.db.read() as tx:
            state = Copied(await journal.version(tx), files.stamp(file))
            if state == last:
                return state
            entries = await journal.entries(tx)
        await _write(app, journal_file.rewrite, entries)
        return state._replace(stamp=files.stamp(file))


async def forget_unneeded(app: App, backups: Iterable[Path]) -> None:
    """Drops the entries that are older than all of these backups and all those made by hand."""
    origins = [await backup_folder.origin_of(file) for file in backups]
    by_hand = journal_file.noted_backups(app.settings, backup_folder.install_id_of(app.secret))
    oldest = min([app.now(), *by_hand, *(origin.saved_at for origin in origins if origin)])
    async with app.db.write() as tx:
        unneeded = await journal.forget(tx, before=oldest - CLOCK_SKEW)
    while not await batches.work_through(app, [unneeded]):
        pass
