"""The daily backup."""

import logging
from datetime import UTC, datetime

from bot.rules.time import DAY, SECOND, Instant
from bot.services.install import Install
from bot.storage import backups
from bot.storage.files import Damaged

log = logging.getLogger(__name__)


async def back_up_today(install: Install) -> Instant:
    """Make today's backup unless it is made, drop the oldest, and say when the next is due."""
    settings, now = install.settings, install.now()
    file = backups.daily(settings, datetime.fromtimestamp(now // SECOND, UTC).date())
    if not backups.is_made(file):
        try:
            await backups.back_up(settings.database, file)
        except Damaged:
            install.db.met_damage = True
            raise
        log.info("Backed up to %s", file)
    backups.rotate(settings, newest=file)
    return now - now % DAY + DAY
