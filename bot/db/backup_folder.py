"""Names, finds and deletes the backups that the bot makes by itself.

Installs may share a folder, so a name proves nothing. A file belongs to the install whose secret it
holds.
"""

import glob
import hashlib
import itertools
import re
import time
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.core.config import Settings, is_postgres, redacted
from bot.core.problem import Problem
from bot.core.time import Instant
from bot.db import facts, files
from bot.db.database import Transaction
from bot.db.engines import snapshot

REPLACED_KEPT = timedelta(days=30)  # for a database that an upgrade or a restore replaced
ABANDONED_SECONDS = 24 * 3600  # no draft this old is still being written

_DAY = r"(?P<day>\d{4}-\d\d-\d\d)"
_BACKUP = rf"{_DAY}(-before-schema-(?P<schema>\d+))?(-[0-9a-f]{{8}})?"
_REPLACED = rf"replaced-{_DAY}-\d{{6}}(-\d+)?"


class Origin(NamedTuple):
    """Which install a database belongs to, and when its bot last ran."""

    install_id: str  # eight characters that tell one install from another
    saved_at: Instant  # it holds everything that happened before this


class SavedFile(NamedTuple):
    day: str
    schema: int  # the version being upgraded to when it was saved; otherwise 0
    path: Path


def install_id_of(secret: str) -> str:
    """A short id for an install, which is safe in a file's name."""
    return hashlib.sha256(f"install:{secret}".encode()).hexdigest()[:8]


async def origin_in(tx: Transaction) -> Origin:
    saved_at = await tx.value("SELECT MAX(seen_at) FROM heartbeats") or 0
    return Origin(install_id_of(await facts.get(tx, "secret") or ""), saved_at)


async def origin_of(address: str | Path) -> Origin | None:
    """A database's origin. None if it is missing, or too damaged to tell."""
    with suppress(Problem):
        async with snapshot(str(address)) as tx:
            return await origin_in(tx)
    return None


async def belongs_to(file: Path, install_id: str) -> bool:
    origin = await origin_of(file)
    return origin is not None and origin.install_id == install_id


async def is_sound(file: Path) -> bool:
    try:
        await files.check_pages(file, thorough=False)
    except Problem:
        return False
    return True


def stem(settings: Settings) -> str:
    """What the names of this database's backups begin with."""
    return Path(redacted(settings.database)).stem.replace(":", "-")


def names(settings: Settings, label: str, install_id: str) -> tuple[Path, Path]:
    """A backup's usual name, and the name to use if another file has taken that."""
    usual = f"{stem(settings)}-{label}"
    return settings.backups / f"{usual}.db", settings.backups / f"{usual}-{install_id}.db"


def name_for_replaced(settings: Settings) -> Path:
    """An unused path at which to keep the database that a restore replaces."""
    start = f"{stem(settings)}-replaced-{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime())}"
    free = (f"{start}{f'-{n}' if n > 1 else ''}.db" for n in itertools.count(1))
    return next(path for name in free if not (path := _home(settings) / name).exists())


async def daily(settings: Settings, day: date, install_id: str) -> Path | None:
    """Finds this install's backup of that day, if it has one that is undamaged."""
    for file in names(settings, day.isoformat(), install_id):
        if await belongs_to(file, install_id) and await is_sound(file):
            return file
    return None


async def newest_of_each(settings: Settings) -> list[Path]:
    """The newest undamaged backup of each install here, to offer when the database is gone."""
    found = [each.path for each in _backups(settings) if each.path.stat().st_size]
    origins = {file: origin for file in found if (origin := await origin_of(file))}
    newest: dict[str, Path] = {}
    for file in sorted(origins, key=lambda file: origins[file].saved_at, reverse=True):
        if origins[file].install_id not in newest and await is_sound(file):
            newest[origins[file].install_id] = file
    return [*newest.values()] or found[:1]


async def rotate(settings: Settings, today: date, install_id: str) -> list[Path]:
    """Deletes this install's expired backups and abandoned drafts. Returns the backups kept."""
    backups = [each for each in _backups(settings) if await belongs_to(each.path, install_id)]
    replaced = [each for each in _replaced(settings) if await belongs_to(each.path, install_id)]
    dailies = [each for each in backups if not each.schema]
    upgrades = [each for each in backups if each.schema]

    # Future dates do not count, or files from a clock that ran ahead would push out new backups.
    days = {d.day for d in dailies if d.day <= today.isoformat() and await is_sound(d.path)}
    wanted = settings.backups_kept
    first_day = sorted(days)[-wanted] if 0 < wanted <= len(days) else ""
    latest_upgrade = max([u.schema for u in upgrades if await is_sound(u.path)], default=0)
    expired = (today - REPLACED_KEPT).isoformat()
    old = {
        *(each for each in dailies if each.day < first_day),
        *(each for each in (*upgrades, *replaced) if each.day < expired),
        *(each for each in upgrades if each.schema < latest_upgrade),
    }
    with files.explain_write_errors(settings.backups):
        for each in old:
            files.delete(each.path)
        for draft in settings.backups.glob(f".{glob.escape(stem(settings))}-*.partial*"):
            with suppress(FileNotFoundError):  # another install's, which it has just finished
                is_abandoned = time.time() - draft.stat().st_mtime > ABANDONED_SECONDS
                if is_abandoned or f"-{install_id}.db." in draft.name:
                    draft.unlink()
    return [each.path for each in (*backups, *replaced) if each not in old]


def clear_restore_drafts(settings: Settings) -> None:
    """Deletes the drafts that a killed restore left. The caller must have claimed the database."""
    if not is_postgres(settings.database):
        files.clear_drafts(Path(settings.database))
    with suppress(OSError):
        for draft in _home(settings).glob(f".{glob.escape(stem(settings))}-replaced-*.partial*"):
            draft.unlink()


def _home(settings: Settings) -> Path:
    """The folder in which replaced databases are kept."""
    return settings.backups if is_postgres(settings.database) else Path(settings.database).parent


def _backups(settings: Settings) -> list[SavedFile]:
    return _matching(settings.backups, stem(settings), _BACKUP)


def _replaced(settings: Settings) -> list[SavedFile]:
    return _matching(_home(settings), stem(settings), _REPLACED)


def _matching(folder: Path, start: str, label: str) -> list[SavedFile]:
    """The files in a folder whose names fit a pattern, newest first."""
    pattern = re.compile(rf"{re.escape(start)}-{label}\.db")
    with files.explain_write_errors(folder):
        paths = [path for path in folder.iterdir() if path.is_file()] if folder.is_dir() else []
    found = ((path, name.groupdict()) for path in paths if (name := pattern.fullmatch(path.name)))
    named = (SavedFile(name["day"], int(name.get("schema") or 0), path) for path, name in found)
    return sorted(named, reverse=True)
