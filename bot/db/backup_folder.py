"""The files that an install saves unasked: their names, whose each is, and when each goes.

A name proves nothing, since installs may share a folder. A file is an install's own if it holds
that install's secret.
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

from bot.core.config import Settings, is_postgres, shown
from bot.core.problem import Problem
from bot.core.time import Instant
from bot.db import facts, files
from bot.db.database import Transaction
from bot.db.engines import snapshot

WAY_BACK_KEPT = timedelta(days=30)  # what an upgrade or a restore replaced
ABANDONED_SECONDS = 24 * 3600  # no draft this old is still being written

_DAY = r"(?P<day>\d{4}-\d\d-\d\d)"
_BACKUP = rf"{_DAY}(-before-schema-(?P<schema>\d+))?(-[0-9a-f]{{8}})?"
_REPLACED = rf"replaced-{_DAY}-\d{{6}}(-\d+)?"


class Origin(NamedTuple):
    owner: str  # eight characters that tell one install from another
    saved_at: Instant  # it holds everything that happened before this


class Named(NamedTuple):
    day: str
    schema: int  # that of the upgrade which it came before, or 0
    path: Path


def owner_of(secret: str) -> str:
    return hashlib.sha256(f"install:{secret}".encode()).hexdigest()[:8]


async def origin_in(tx: Transaction) -> Origin:
    saved_at = await tx.value("SELECT MAX(seen_at) FROM heartbeats") or 0
    return Origin(owner_of(await facts.get(tx, "secret") or ""), saved_at)


async def origin_of(address: str | Path) -> Origin | None:
    """None if it is missing, or too damaged to tell."""
    with suppress(Problem):
        async with snapshot(str(address)) as tx:
            return await origin_in(tx)
    return None


async def is_owned(file: Path, owner: str) -> bool:
    origin = await origin_of(file)
    return origin is not None and origin.owner == owner


async def is_sound(file: Path) -> bool:
    try:
        await files.check_pages(file, thorough=False)
    except Problem:
        return False
    return True


def stem(settings: Settings) -> str:
    return Path(shown(settings.database)).stem.replace(":", "-")


def names(settings: Settings, label: str, owner: str) -> tuple[Path, Path]:
    """The usual name, and the one for when something else has taken that."""
    usual = f"{stem(settings)}-{label}"
    return settings.backups / f"{usual}.db", settings.backups / f"{usual}-{owner}.db"


def name_for_replaced(settings: Settings) -> Path:
    start = f"{stem(settings)}-replaced-{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime())}"
    free = (f"{start}{f'-{n}' if n > 1 else ''}.db" for n in itertools.count(1))
    return next(path for name in free if not (path := _home(settings) / name).exists())


async def daily(settings: Settings, day: date, owner: str) -> Path | None:
    """This install's sound backup of that day."""
    for file in names(settings, day.isoformat(), owner):
        if await is_owned(file, owner) and await is_sound(file):
            return file
    return None


async def newest_of_each(settings: Settings) -> list[Path]:
    """For when the database is gone, and with it the means to tell which install this is."""
    found = [each.path for each in _backups(settings) if each.path.stat().st_size]
    origins = {file: origin for file in found if (origin := await origin_of(file))}
    newest: dict[str, Path] = {}
    for file in sorted(origins, key=lambda file: origins[file].saved_at, reverse=True):
        if origins[file].owner not in newest and await is_sound(file):
            newest[origins[file].owner] = file
    return [*newest.values()] or found[:1]


async def rotate(settings: Settings, today: date, owner: str) -> list[Path]:
    """Deletes what this install has kept for long enough, and gives the rest."""
    backups = [each for each in _backups(settings) if await is_owned(each.path, owner)]
    replaced = [each for each in _replaced(settings) if await is_owned(each.path, owner)]
    dailies = [each for each in backups if not each.schema]
    upgrades = [each for each in backups if each.schema]

    # Not those dated later, or a clock that once ran ahead would cost every new backup.
    days = {d.day for d in dailies if d.day <= today.isoformat() and await is_sound(d.path)}
    wanted = settings.backups_kept
    first_day = sorted(days)[-wanted] if 0 < wanted <= len(days) else ""
    latest_upgrade = max([u.schema for u in upgrades if await is_sound(u.path)], default=0)
    expired = (today - WAY_BACK_KEPT).isoformat()
    old = {
        *(each for each in dailies if each.day < first_day),
        *(each for each in (*upgrades, *replaced) if each.day < expired),
        *(each for each in upgrades if each.schema < latest_upgrade),
    }
    with files.writing(settings.backups):
        for each in old:
            files.delete(each.path)
        for draft in settings.backups.glob(f".{glob.escape(stem(settings))}-*.partial*"):
            with suppress(FileNotFoundError):  # another install's, which it has just finished
                is_abandoned = time.time() - draft.stat().st_mtime > ABANDONED_SECONDS
                if is_abandoned or f"-{owner}.db." in draft.name:
                    draft.unlink()
    return [each.path for each in (*backups, *replaced) if each not in old]


def clear_restore_drafts(settings: Settings) -> None:
    """What a killed restore left. Only for whoever has claimed the database."""
    if not is_postgres(settings.database):
        files.clear_drafts(Path(settings.database))
    with suppress(OSError):
        for draft in _home(settings).glob(f".{glob.escape(stem(settings))}-replaced-*.partial*"):
            draft.unlink()


def _home(settings: Settings) -> Path:
    return settings.backups if is_postgres(settings.database) else Path(settings.database).parent


def _backups(settings: Settings) -> list[Named]:
    return _matching(settings.backups, stem(settings), _BACKUP)


def _replaced(settings: Settings) -> list[Named]:
    return _matching(_home(settings), stem(settings), _REPLACED)


def _matching(folder: Path, start: str, label: str) -> list[Named]:
    """Newest first."""
    pattern = re.compile(rf"{re.escape(start)}-{label}\.db")
    with files.writing(folder):
        paths = [path for path in folder.iterdir() if path.is_file()] if folder.is_dir() else []
    found = ((path, name.groupdict()) for path in paths if (name := pattern.fullmatch(path.name)))
    named = (Named(name["day"], int(name.get("schema") or 0), path) for path, name in found)
    return sorted(named, reverse=True)
