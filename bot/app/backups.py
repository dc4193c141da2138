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
    day: date
    file: Path | None  # None if backups are off
    stamp: tuple[int, int] | None


async def keep_backups(app: App, last: DaysBackup | None) -> DaysBackup:
    """Make today's backup unless it is made, and drop the oldest. `last` is the last answer."""
    settings, owner = app.settings, backup_folder.owner_of(app.secret)
    today, file = datetime.fromtimestamp(app.now() // SECOND, UTC).date(), None
    if last and last.day == today and last.stamp == stamp(last.file):
        return last
    if settings.backups_kept and not (file := await backup_folder.daily(settings, today, owner)):
        if last and last.day == today:
            log.warning("Today's backup, %s, has gone or is spoilt. Making it again.", last.file)
        try:
            file = await backups.back_up_in_folder(settings, today.isoformat(), owner)
        except Damaged:
            app.db.met_damage = True
            raise
        log.info("Backed up to %s", file)
    kept = await backup_folder.rotate(settings, today, owner)
    if len(kept) >= settings.backups_kept:  # or else the rest may be on a disk that will come back
        await journal.forget_unneeded(app, kept)
    return DaysBackup(today, file, stamp(file))
