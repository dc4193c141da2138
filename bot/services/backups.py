"""The daily backup."""

import logging
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from bot.rules.time import SECOND
from bot.services.install import Install
from bot.storage import backup_folder, backups
from bot.storage.files import Damaged

log = logging.getLogger(__name__)


class DaysBackup(NamedTuple):
    day: date
    file: Path | None  # None if backups are off
    stamp: tuple[int, int] | None


async def keep_backups(install: Install, last: DaysBackup | None) -> DaysBackup:
    """Make today's backup unless it is made, and drop the oldest. `last` is the last answer."""
    settings, owner = install.settings, backup_folder.owner_of(install.secret)
    today, file = datetime.fromtimestamp(install.now() // SECOND, UTC).date(), None
    if last and last.day == today and last.stamp == _stamp(last.file):
        return last
    if settings.backups_kept and not (file := await backup_folder.daily(settings, today, owner)):
        if last and last.day == today:
            log.warning("Today's backup, %s, has gone or is spoilt. Making it again.", last.file)
        try:
            file = await backups.back_up_in_folder(settings, today.isoformat(), owner)
        except Damaged:
            install.db.met_damage = True
            raise
        log.info("Backed up to %s", file)
    await backup_folder.rotate(settings, today, owner)
    return DaysBackup(today, file, _stamp(file))


def _stamp(file: Path | None) -> tuple[int, int] | None:
    """It changes if the file does, and is far cheaper than reading that."""
    try:
        found = file.stat() if file else None
    except OSError:
        return None
    return (found.st_size, found.st_mtime_ns) if found else None
