"""Opens the bot's database at a start, creating or upgrading it as needed."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.core.config import Settings, is_postgres, redacted
from bot.db import backup_folder, backups, files, restores, schema
from bot.db.database import Database
from bot.db.engines import connect

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    address, latest = settings.database, len(schema.migrations())
    backup_folder.clear_restore_drafts(settings)
    if not is_postgres(address):
        files.create(Path(address))
        if await backups.examine(address, thorough=False):
            await _mark_if_a_backup(Path(address))
    async with connect(address) as db:
        async with db.read() as tx:
            behind = await schema.version(tx, redacted(address)) < latest
        if behind:
            await _upgrade(db, settings, latest)
        yield db


async def _mark_if_a_backup(path: Path) -> None:
    """Notices a backup that was put in place, even by hand: only a live database is in WAL mode."""
    async with files.reading(path) as file:
        if await file.value("PRAGMA journal_mode") != "wal":
            await restores.mark(file)


async def _upgrade(db: Database, settings: Settings, latest: int) -> None:
    async with db.rebuild() as tx:
        # Asked again, since another process may have got here first.
        current = await schema.version(tx, redacted(settings.database))
        if 0 < current < latest:
            kept = await backups.before_upgrade(settings, latest)
            log.info("Upgrading the database; the old one is saved as %s", kept)
        await schema.migrate(tx, current, latest)
