"""Creates, checks and replaces SQLite files safely, and puts their errors into plain words."""

import glob
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from bot.core.problem import Problem, cause, wrong_owner
from bot.db.sqlite_connection import Connection

PRIVATE = 0o600
LOGS = ("-wal", "-journal")  # they may hold changes that the file itself lacks
SIDE_FILES = (*LOGS, "-shm")
QUICK_BYTES = 64 << 20  # reading every page of more would hold up a start

_NETWORK_PATH = re.compile(r"\\\\(?![?.]\\[A-Za-z]:)")  # \\server\share, but not \\?\C:
_DAMAGED = "is damaged, so it was left alone. `codebreaker restore` puts a sound backup in place."
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)
_FAULTS = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: "is damaged or is not a database, so it was left alone. Name another.",
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that, and try again.",
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full. Free some space.",
    sqlite3.SQLITE_IOERR: "met a disk error. Check that the disk has space and is sound.",
    sqlite3.SQLITE_READONLY: "cannot be written. Check who owns it and its folder.",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check who owns it and its folder.",
}


class Damaged(Problem):
    """A database has a corrupt page."""


def is_damage(error: BaseException | None) -> bool:
    return _code(error) == sqlite3.SQLITE_CORRUPT


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def real_path(path: Path, suffix: str = "") -> Path:
    """The path with links resolved, plus a suffix such as `-wal`, as SQLite names side files."""
    return Path(os.path.realpath(path) + suffix)


@contextmanager
def explain_errors(path: Path, *, only_known: bool = False) -> Iterator[None]:
    """Turns SQLite's errors into a `Problem`. With `only_known`, those that may be bugs pass."""
    try:
        yield
    except sqlite3.Error as error:
        fault = _FAULTS.get(_code(error))
        if only_known and not fault:
            raise
        kind = Damaged if is_damage(error) else Problem
        raise kind(f"{path} {fault or f'cannot be used: {error}.'}") from error


@contextmanager
def explain_full_disk(path: Path) -> Iterator[None]:
    """Blames a failed write on `path`, the file being written, and not on the one being read."""
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) not in _NO_ROOM:
            raise
        raise Problem(f"{path} {_FAULTS[_code(error)]}") from error


@contextmanager
def explain_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = _denial(path, error, "Choose a folder that this user can write to.")
        raise Problem(f"Cannot write {path}: {why}") from None


def _denial(path: Path, error: OSError, fix: str) -> str:
    return (isinstance(error, PermissionError) and wrong_owner(path)) or f"{cause(error)}. {fix}"


def require_local(database: Path) -> None:
    """Refuses a Windows network share, which lacks the shared memory and locks SQLite needs."""
    with explain_write_errors(database):
        if any(_NETWORK_PATH.match(str(form)) for form in (database, database.absolute())):
            raise Problem(
                f"{database} is on a network share, where SQLite can lose data. "
                "Set database to a file on this machine's own disk."
            )


def check_writable(path: Path) -> None:
    """Refuses a path that could not be written. It leaves nothing behind."""
    with explain_write_errors(path):
        if path.is_dir():
            raise Problem(f"{path} is a folder. Name a file, such as {path / 'codebreaker.db'}.")
        # Closing a database would drop this process's locks on it, so it is not opened.
        if path.exists() and not (path.is_file() and os.access(path, os.R_OK | os.W_OK)):
            why = (path.is_file() and wrong_owner(path)) or "it is read-only, or is not a file."
            raise Problem(f"Cannot write {path}: {why}")
        tempfile.TemporaryFile(dir=next(f for f in path.absolute().parents if f.exists())).close()


def holds_anything(path: Path) -> bool:
    """Whether a file exists and is not empty. One that could not be written is refused."""
    check_writable(path)
    return path.exists() and path.stat().st_size > 0


def stamp(file: Path | None) -> tuple[int, int] | None:
    """A file's size and time, to notice a change without reading it. None if it is missing."""
    try:
        found = file.stat() if file else None
    except OSError:
        return None
    return (found.st_size, found.st_mtime_ns) if found else None


def make_folder(path: Path) -> None:
    """Creates the folder that a file will go in."""
    check_writable(path)
    with explain_write_errors(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)


def create(path: Path) -> None:
    """Creates a missing file that only this user can read. SQLite's side files copy its mode."""
    make_folder(path)
    with explain_write_errors(path):
        if not path.exists():
            path.touch(PRIVATE)


def _reading_mode(path: Path) -> str:
    try:
        if not path.is_file():
            raise Problem(f"There is no database at {path}. Check the path.")
    except OSError as error:
        raise Problem(f"Cannot read {path}: {_denial(path, error, 'Check the path.')}") from None
    # A writable connection folds side files into the database; a read-only one leaves new ones.
    return "ro" if any(real_path(path, side).exists() for side in SIDE_FILES) else "rw"


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Connection]:
    """Connects to a file without changing a byte of it, since it may be another program's."""
    with explain_errors(path):
        connection = await Connection.open(path, _reading_mode(path), pragmas=())
        try:
            yield connection
        finally:
            await connection.raw.interrupt()  # a cancelled statement would run to its end
            await connection.raw.close()


async def check_pages(path: Path, *, thorough: bool) -> None:
    """Raises if a database is damaged. Unless `thorough`, a big one has only a row a table read."""
    async with reading(path) as file:
        size = await file.value("PRAGMA page_count") * await file.value("PRAGMA page_size")
        if thorough or size <= QUICK_BYTES:
            check = "integrity_check" if thorough else "quick_check"
            if await file.value(f"PRAGMA {check}(1)") != "ok":
                raise Damaged(f"{path} {_DAMAGED}")
        else:
            for table in await file.tables():
                await file.row(f'SELECT * FROM "{table}" LIMIT 1')


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Yields an empty private file, which replaces `path` only if the block ends well."""
    make_folder(path)
    clear_drafts(path)
    path = real_path(path)
    with explain_write_errors(path):
        handle, name = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
        draft = Path(name)
        os.close(handle)
        try:
            yield draft
            flush(draft)
            for side in SIDE_FILES:  # or SQLite would replay the old file's changes onto the new
                real_path(path, side).unlink(missing_ok=True)
            for side in LOGS:
                with suppress(FileNotFoundError):
                    real_path(draft, side).replace(real_path(path, side))
            draft.replace(path)
            flush_folder(path.parent)
        finally:
            delete(draft)


def clear_drafts(path: Path) -> None:
    """Deletes the drafts of `path` that a killed process left."""
    path = real_path(path)
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}.*.partial*"):
            draft.unlink()


def delete(path: Path) -> None:
    for side in (*SIDE_FILES, ""):
        path.with_name(path.name + side).unlink(missing_ok=True)


async def set_aside(path: Path, kept: Path) -> None:
    """Copies a database and its logs to `kept` byte for byte, which works on a damaged one too."""
    with draft_of(kept) as draft:
        for side in ("", *LOGS):
            if real_path(path, side).exists():
                real_path(draft, side).touch(PRIVATE)
                shutil.copyfile(real_path(path, side), real_path(draft, side))
                flush(real_path(draft, side))
                copy_owner(real_path(draft, side), like=path)
    # Empty its WAL, which is deleted just before it is replaced: a kill then must lose nothing.
    with suppress(sqlite3.Error):
        connection = await Connection.open(path, "rw", pragmas=())
        try:
            await connection.run("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await connection.raw.close()


def require_own_log(path: Path) -> None:
    """Refuses a backup that was copied over a live database whose WAL file is still there."""
    log = real_path(path, "-wal")
    if path.is_file() and log.is_file() and log.stat().st_size:
        with path.open("rb") as file:
            header = file.read(20)
        if header.startswith(b"SQLite format 3") and header[18:] == b"\1\1":
            raise Problem(
                f"{path} was copied over another database, whose {log.name} would spoil it. "
                "Put the backup in place with `codebreaker restore`."
            )


def copy_owner(file: Path, like: Path) -> None:
    """When run as root, gives a file the owner of `like`, so that the bot can still use it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = (like if like.exists() else like.parent).stat()
        with suppress(PermissionError):
            os.chown(file, owner.st_uid, owner.st_gid)


def flush_folder(folder: Path) -> None:
    with suppress(OSError):  # not every system can
        flush(folder, os.O_RDONLY)


def flush(path: Path, mode: int = os.O_RDWR) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
