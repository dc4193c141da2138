"""The daily backup."""

import logging
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from bot.app import journal
from bot.app.context import App
from bot.core.time import SECOND
from bot.db import backup_folder, backups
from bot.db.files import Damaged, stamp

log = logging.getLogger(__name__)


class DaysBackup(NamedTuple):
    """What `keep_backups` last made or found."""

    day: date
    file: Path | None  # None if backups are off
    stamp: tuple[int, int] | None  # the file's size and time, to notice a change


async def keep_backups(app: App, last: DaysBackup | None) -> DaysBackup:
    """Makes today's backup if it is missing, and deletes old ones. `last` is the last result."""
    settings, install_id = app.settings, backup_folder.install_id_of(app.secret)
    today, file = datetime.fromtimestamp(app.now() // SECOND, UTC).date(), None
    if last and last.day == today and last.stamp == stamp(last.file):
        return last
    if settings.backups_kept and not (
        file := await backup_folder.daily(settings, today, install_id)
    ):
        if last and last.day == today:
            log.warning("Today's backup, %s, has gone or is spoilt. Making it again.", last.file)
        try:
            file = await backups.back_up_in_folder(settings, today.isoformat(), install_id)
        except Damaged:
            app.db.met_damage = True
            raise
        log.info("Backed up to %s", file)
    kept = await backup_folder.rotate(settings, today, install_id)
    # With too few, the others may be on a disk that will come back, and still need the journal.
    if len(kept) >= settings.backups_kept:
        await journal.forget_unneeded(app, kept)
    return DaysBackup(today, file, stamp(file))
