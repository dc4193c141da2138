"""Saves, restores and moves an install. A backup of either kind of database is a SQLite file."""

import glob
import itertools
import re
import time
from datetime import date
from pathlib import Path

from bot.config import Settings, is_postgres, shown
from bot.problem import Problem
from bot.storage import files, restores, schema
from bot.storage.claims import claim, lock_file
from bot.storage.database import Transaction
from bot.storage.engines import connect, snapshot
from bot.storage.transfer import Progress, transfer

ABANDONED_SECONDS = 24 * 3600  # no draft this old is still being written


async def examine(address: str, *, thorough: bool) -> int:
    """The schema version of a database that is ours and sound. Any other is refused."""
    async with snapshot(address) as tx:
        version = await schema.version(tx, shown(address))
    if not is_postgres(address):
        await files.check_pages(Path(address), thorough=thorough)
    return version


async def back_up(address: str, file: Path, progress: Progress | None = None) -> None:
    """`file` ends up whole and checked, or as it was."""
    _spare_live_files(address, file)
    await _examine_install(address, thorough=False)
    if _holds_anything(file):
        await _require_backup(file)
    with files.draft_of(file) as draft:
        await _fill(draft, address, progress, file)


async def restore(settings: Settings, file: Path, progress: Progress | None = None) -> Path | None:
    """Put a backup in place, and say where the database that it replaced is kept."""
    address, kept = settings.database, None
    _spare_live_files(address, file)
    await _examine_install(str(file), thorough=True)
    async with claim(address):
        if is_postgres(address):
            if await examine(address, thorough=False):
                await back_up(address, kept := _replaced(settings), progress)
            await _load(str(file), address, progress, replace=True)
            return kept
        live = Path(address)
        with files.draft_of(live) as draft:
            await _fill(draft, str(file), progress, live)
            files.hand_over(draft, like=live)
            if _holds_anything(live):
                files.keep_copy(live, kept := _replaced(settings))
    return kept


async def copy(source: str, target: str, progress: Progress | None = None) -> int:
    """Move a stopped install into an empty database, and give the number of rows."""
    if source == target:
        raise Problem("FROM and TO are the same database. Name an empty one as TO.")
    await _examine_install(source, thorough=True)
    if is_postgres(target) or _holds_anything(Path(target)):
        async with snapshot(target) as tx:
            await _require_empty(tx, target)
    async with claim(source), claim(target):
        return await _load(source, target, progress)


async def before_upgrade(settings: Settings, version: int) -> Path:
    file = _named(settings, f"{time.strftime('%Y-%m-%d', time.gmtime())}-before-schema-{version}")
    await back_up(settings.database, file)
    return file


def daily(settings: Settings, day: date) -> Path:
    return _named(settings, day.isoformat())


def is_made(file: Path) -> bool:
    with files.writing(file):
        return file.exists()


def rotate(settings: Settings, newest: Path) -> None:
    """Keep the last few daily backups, and those made before an upgrade in the same span."""
    stem = _stem(settings)
    pattern = re.compile(rf"{re.escape(stem)}-(\d{{4}}-\d\d-\d\d)(-before-schema-\d+)?\.db")
    with files.writing(settings.backups):
        ours = {f: m for f in settings.backups.iterdir() if (m := pattern.fullmatch(f.name))}
        # Not those dated later, or a clock that once ran ahead would cost every new backup.
        days = sorted(name[1] for f, name in ours.items() if not name[2] and f <= newest)
        for file, name in ours.items():
            if len(days) > settings.backups_kept and name[1] < days[-settings.backups_kept]:
                file.unlink()
        for draft in settings.backups.glob(f".{glob.escape(stem)}-*.partial*"):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()


async def _fill(draft: Path, address: str, progress: Progress | None, name: Path) -> None:
    """`name` is what the draft will be called."""
    if is_postgres(address):
        await _load(address, str(draft), progress)
        async with files.reading(draft) as file:  # one file, which read-only storage can serve
            await file.run("PRAGMA journal_mode = DELETE")
        return
    async with files.reading(Path(address)) as file:
        with files.filling(name):
            await file.run("VACUUM INTO ?", str(draft))
    try:
        await files.check_pages(draft, thorough=True)
    except Problem:
        raise files.Damaged(
            f"{address} is damaged, so no copy was made. Restore a backup."
        ) from None


async def _load(
    source: str, target: str, progress: Progress | None, *, replace: bool = False
) -> int:
    async with snapshot(source) as old, connect(target) as db, db.rebuild() as new:
        if replace:
            for table in await new.tables():
                await new.run(f'DROP TABLE "{table}" CASCADE')
        await _require_empty(new, target)
        rows = await transfer(old, new, await schema.version(old, shown(source)), progress)
        if replace:
            await restores.mark(new)
        return rows


async def _examine_install(address: str, *, thorough: bool) -> None:
    if not await examine(address, thorough=thorough):
        raise Problem(f"{shown(address)} is empty, so there is nothing to copy. Check its name.")


async def _require_backup(file: Path) -> None:
    """Only an earlier backup may be overwritten, so a slip of the keyboard destroys nothing."""
    try:
        async with snapshot(str(file)) as tx:
            await schema.version(tx, str(file))
            if await tx.value("PRAGMA journal_mode") != "wal":  # as a bot's own database is
                return
    except Problem:
        pass
    raise Problem(f"{file} exists and is not a backup, so it was left alone. Name another file.")


async def _require_empty(tx: Transaction, address: str) -> None:
    if await tx.tables():
        raise Problem(f"{shown(address)} is not empty, so it was left alone. Name an empty one.")


def _spare_live_files(address: str, file: Path) -> None:
    if is_postgres(address):
        return
    live = Path(address)
    taken = [lock_file(live), *(files.beside(live, side) for side in ("", *files.SIDE_FILES))]
    if files.beside(file, "") in taken:
        raise Problem(f"{file} is the live database, or part of it. Name another file.")


def _holds_anything(path: Path) -> bool:
    files.check_writable(path)
    return path.exists() and path.stat().st_size > 0


def _replaced(settings: Settings) -> Path:
    stamp = f"replaced-{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime())}"
    folder = settings.backups if is_postgres(settings.database) else Path(settings.database).parent
    names = (f"{_stem(settings)}-{stamp}{f'-{n}' if n > 1 else ''}.db" for n in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def _named(settings: Settings, label: str) -> Path:
    return settings.backups / f"{_stem(settings)}-{label}.db"


def _stem(settings: Settings) -> str:
    """Installs that share a folder keep their backups apart."""
    return Path(shown(settings.database)).stem.replace(":", "-")
