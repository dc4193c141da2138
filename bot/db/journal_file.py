"""The journal's copy beside the backups, which outlives a lost database: a JSON line an entry."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.core.config import Settings
from bot.core.problem import Problem, cause
from bot.core.time import Instant
from bot.db import backup_folder, files, journal
from bot.db.engines import snapshot
from bot.db.journal import Deed, Entry


def path_in(folder: Path, install_id: str) -> Path:
    return folder / f"journal-{install_id}.jsonl"


def read(file: Path) -> list[Entry]:
    """The latest entry about each subject, oldest first. Damaged lines are skipped."""
    found = []
    for line in _lines(file):
        with suppress(ValueError, TypeError):
            who, detail, deed, guild_id, value, done_at = line
            found.append(Entry(who, detail, Deed(deed), guild_id, int(value), int(done_at)))
    found.sort(key=lambda entry: entry.done_at)
    latest = {(entry.who, entry.detail): entry for entry in found}
    return [entry for entry in found if latest[entry.who, entry.detail] is entry]


def append(file: Path, lines: Iterable[Sequence[object]]) -> None:
    """Adds lines to a file. They are on disk when this returns."""
    is_new = not file.parent.exists()
    files.create(file)
    with files.explain_write_errors(file):
        if is_new:
            files.copy_owner(file.parent, like=file.parent.parent)
        with file.open("a", encoding="utf-8") as opened:
            opened.write(_text(lines))
            opened.flush()
            os.fsync(opened.fileno())
        files.copy_owner(file, like=file.parent)
        files.flush_folder(file.parent)


def rewrite(file: Path, entries: Sequence[Entry]) -> None:
    if entries or file.exists():
        with files.draft_of(file) as draft:
            draft.write_text(_text(entries), "utf-8")


async def complete(settings: Settings, backup: Path) -> None:
    """Before a restore, adds the entries that only the database or a copy beside the backup has."""
    if (origin := await backup_folder.origin_of(backup)) is None:
        return
    file = path_in(settings.backups, origin.install_id)
    found = {*read(path_in(backup.parent, origin.install_id))}
    with suppress(Problem):  # it may be lost, damaged, or of an earlier format
        async with snapshot(settings.database) as tx:
            if (await backup_folder.origin_in(tx)).install_id == origin.install_id:
                found |= {*await journal.entries(tx)}
    if missing := found - {*read(file)}:
        append(file, missing)


async def forgotten_since(settings: Settings, backup: Path) -> Instant | None:
    """If entries made after this backup have been dropped, the time of the last of them."""
    if (origin := await backup_folder.origin_of(backup)) is None:
        return None
    entries = read(path_in(settings.backups, origin.install_id))
    gaps = (each.done_at for each in entries if each.deed is Deed.FORGET)
    return next((until for until in gaps if until >= origin.saved_at), None)


async def note_backup(settings: Settings, backup: Path) -> None:
    """Remembers where a backup made by hand is, so that the journal lasts as long as it does."""
    if origin := await backup_folder.origin_of(backup):
        line = str(files.real_path(backup)), origin.saved_at
        with suppress(Problem):  # the backup itself is sound
            append(_saved_list(settings, origin.install_id), [line])


def noted_backups(settings: Settings, install_id: str) -> list[Instant]:
    """When each backup made by hand was saved, except those that are known to be gone."""
    saved = dict(line for line in _lines(_saved_list(settings, install_id)) if len(line) == 2)
    return [saved_at for name, saved_at in saved.items() if not _is_gone(Path(name))]


def _saved_list(settings: Settings, install_id: str) -> Path:
    return settings.backups / f"saved-{install_id}.jsonl"


def _is_gone(file: Path) -> bool:
    try:
        file.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _text(lines: Iterable[Sequence[object]]) -> str:
    """Lines as JSON. Each begins with a newline, so one cut short by a crash spoils no other."""
    return "".join(f"\n{json.dumps(line)}" for line in lines)


def _lines(file: Path) -> Iterator[list[Any]]:
    try:
        data = file.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise Problem(f"Cannot read {file}: {cause(error)}. Check who owns it.") from None
    for text in data.splitlines():
        with suppress(ValueError):
            if isinstance(line := json.loads(text), list):
                yield line
