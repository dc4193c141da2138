"""Saves, restores and moves an install. A backup of either kind of database is a SQLite file."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core.config import Settings, is_postgres, redacted
from bot.core.problem import Problem
from bot.core.time import SECOND
from bot.db import backup_folder, files, journal_file, restores, schema
from bot.db.claims import claim, lock_file
from bot.db.database import Transaction
from bot.db.engines import connect, snapshot
from bot.db.transfer import Progress, transfer


async def examine(address: str, *, thorough: bool) -> int:
    """Checks that a database is Codebreaker's and is undamaged, and returns its schema version."""
    async with snapshot(address) as tx:
        version = await schema.version(tx, redacted(address))
    if not is_postgres(address):
        await files.check_pages(Path(address), thorough=thorough)
    return version


async def back_up(address: str, file: Path, progress: Progress | None = None) -> None:
    """Saves a checked copy of the database as `file`. If that fails, `file` is left as it was."""
    _refuse_live_files(address, file)
    await _examine_install(address, thorough=False)
    if files.holds_anything(file):
        await _require_backup(file, of=address)
    with files.draft_of(file) as draft:
        await _fill(draft, address, progress, file)


async def restore(settings: Settings, file: Path, progress: Progress | None = None) -> Path | None:
    """Puts a backup in place. Returns where the database that it replaced is kept."""
    address, kept = settings.database, None
    _refuse_live_files(address, file)
    await _examine_install(str(file), thorough=True)
    async with claim(address):
        backup_folder.clear_restore_drafts(settings)
        await journal_file.complete(settings, file)
        if is_postgres(address):
            if await examine(address, thorough=False):
                await back_up(address, kept := backup_folder.name_for_replaced(settings), progress)
            await _load(str(file), address, progress, replace=True)
            return kept
        live = Path(address)
        with files.draft_of(live) as draft:
            await _fill(draft, str(file), progress, live)
            files.copy_owner(draft, like=live)
            if files.holds_anything(live):
                await files.set_aside(live, kept := backup_folder.name_for_replaced(settings))
    return kept


async def copy(source: str, target: str, progress: Progress | None = None) -> int:
    """Copies a stopped install into an empty database. Returns the number of rows."""
    if source == target:
        raise Problem("FROM and TO are the same database. Name an empty one as TO.")
    await _examine_install(source, thorough=True)
    if is_postgres(target) or files.holds_anything(Path(target)):
        async with snapshot(target) as tx:
            await _require_empty(tx, target)
    async with claim(source), claim(target):
        return await _load(source, target, progress)


async def before_upgrade(settings: Settings, version: int) -> Path:
    """Backs up the database before it is upgraded to this schema version."""
    async with snapshot(settings.database) as tx:
        install_id, last_ran = await backup_folder.origin_in(tx)
    # Discord has not told the time yet, and a slow clock must not make this look old.
    day = datetime.fromtimestamp(max(time.time(), last_ran / SECOND), UTC).date()
    return await back_up_in_folder(settings, f"{day}-before-schema-{version}", install_id)


async def back_up_in_folder(settings: Settings, label: str, install_id: str) -> Path:
    """Makes a backup in the backups' folder, and returns its path.

    It is written under this install's own name and renamed last, since another install may be
    saving too.
    """
    usual, own = backup_folder.names(settings, label, install_id)
    await _examine_install(settings.database, thorough=False)
    with files.draft_of(own) as draft:
        await _fill(draft, settings.database, None, usual)
    there, made = await backup_folder.origin_of(usual), await backup_folder.origin_of(own)
    # After a restore, the file with the usual name can hold later play than this one.
    is_outdated = (
        there and made and there.install_id == install_id and there.saved_at <= made.saved_at
    )
    with files.explain_write_errors(usual):
        is_free = not usual.exists() or (usual.is_file() and not usual.stat().st_size)
        return own.replace(usual) if is_outdated or is_free else own


async def _fill(draft: Path, address: str, progress: Progress | None, name: Path) -> None:
    """Copies a database into a draft file and checks it. Errors call the draft by `name`."""
    if is_postgres(address):
        await _load(address, str(draft), progress)
        async with files.reading(draft) as file:  # no WAL, so that read-only storage can hold it
            await file.run("PRAGMA journal_mode = DELETE")
        return
    async with files.reading(Path(address)) as file:
        with files.explain_full_disk(name):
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
    """Copies a database row by row, in one transaction. With `replace`, over what is there."""
    async with snapshot(source) as old, connect(target) as db, db.rebuild() as new:
        if replace:
            for table in await new.tables():
                await new.run(f'DROP TABLE "{table}" CASCADE')
        await _require_empty(new, target)
        rows = await transfer(old, new, await schema.version(old, redacted(source)), progress)
        if replace:
            await restores.mark(new)
        return rows


async def _examine_install(address: str, *, thorough: bool) -> None:
    if not await examine(address, thorough=thorough):
        raise Problem(f"{redacted(address)} is empty, so there is nothing to copy. Check its name.")


async def _require_backup(file: Path, of: str) -> None:
    """Refuses a file that is not a backup of this install, so that a typo overwrites nothing."""
    ours = await backup_folder.origin_of(of)
    with suppress(Problem):
        async with snapshot(str(file)) as tx:
            await schema.version(tx, str(file))
            is_live = await tx.value("PRAGMA journal_mode") == "wal"  # no backup is in WAL mode
            if (
                ours
                and not is_live
                and (await backup_folder.origin_in(tx)).install_id == ours.install_id
            ):
                return
    raise Problem(
        f"{file} exists and is not a backup of this install, so it was left alone. "
        "Name another file."
    )


async def _require_empty(tx: Transaction, address: str) -> None:
    if await tx.tables():
        raise Problem(f"{redacted(address)} is not empty, so it was left alone. Name an empty one.")


def _refuse_live_files(address: str, file: Path) -> None:
    if is_postgres(address):
        return
    live = Path(address)
    taken = [lock_file(live), *(files.real_path(live, side) for side in ("", *files.SIDE_FILES))]
    if files.real_path(file) in taken:
        raise Problem(f"{file} is the live database, or part of it. Name another file.")
