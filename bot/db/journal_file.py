"""The journal's copy beside the backups, which outlives a lost database. It is a line an entry."""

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


def path_in(folder: Path, owner: str) -> Path:
    return folder / f"journal-{owner}.jsonl"


def read(file: Path) -> list[Entry]:
    """The latest about each subject, oldest first."""
    found = []
    for line in _lines(file):
        with suppress(ValueError, TypeError):
            who, detail, deed, guild_id, value, done_at = line
            found.append(Entry(who, detail, Deed(deed), guild_id, int(value), int(done_at)))
    found.sort(key=lambda entry: entry.done_at)
    latest = {(entry.who, entry.detail): entry for entry in found}
    return [entry for entry in found if latest[entry.who, entry.detail] is entry]


def append(file: Path, lines: Iterable[Sequence[object]]) -> None:
    """It is on disk when this returns."""
    is_new = not file.parent.exists()
    files.create(file)
    with files.writing(file):
        if is_new:
            files.hand_over(file.parent, like=file.parent.parent)
        with file.open("a", encoding="utf-8") as opened:
            opened.write(_text(lines))
            opened.flush()
            os.fsync(opened.fileno())
        files.hand_over(file, like=file.parent)
        files.flush_folder(file.parent)


def rewrite(file: Path, entries: Sequence[Entry]) -> None:
    if entries or file.exists():
        with files.draft_of(file) as draft:
            draft.write_text(_text(entries), "utf-8")


async def gather(settings: Settings, backup: Path) -> None:
    """Before a restore, adds what only the database knows, or a copy kept with the backup."""
    if (origin := await backup_folder.origin_of(backup)) is None:
        return
    file = path_in(settings.backups, origin.owner)
    found = {*read(path_in(backup.parent, origin.owner))}
    with suppress(Problem):  # it may be lost, damaged, or of an earlier format
        async with snapshot(settings.database) as tx:
            if (await backup_folder.origin_in(tx)).owner == origin.owner:
                found |= {*await journal.entries(tx)}
    if missing := found - {*read(file)}:
        append(file, missing)


async def falls_short_of(settings: Settings, backup: Path) -> Instant | None:
    """When it begins, if it has dropped anything that happened after this backup."""
    if (origin := await backup_folder.origin_of(backup)) is None:
        return None
    entries = read(path_in(settings.backups, origin.owner))
    gaps = (each.done_at for each in entries if each.deed is Deed.FORGET)
    return next((until for until in gaps if until >= origin.saved_at), None)


async def note_backup(settings: Settings, backup: Path) -> None:
    """One that is made by hand can be anywhere, and the journal must last as long as it does."""
    if origin := await backup_folder.origin_of(backup):
        line = str(files.beside(backup, "")), origin.saved_at
        with suppress(Problem):  # the backup itself is sound
            append(_saved_list(settings, origin.owner), [line])


def noted_backups(settings: Settings, owner: str) -> list[Instant]:
    """When each was made that is still there, or that this user may not look for."""
    saved = dict(line for line in _lines(_saved_list(settings, owner)) if len(line) == 2)
    return [saved_at for name, saved_at in saved.items() if not _is_gone(Path(name))]


def _saved_list(settings: Settings, owner: str) -> Path:
    return settings.backups / f"saved-{owner}.jsonl"


def _is_gone(file: Path) -> bool:
    try:
        file.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _text(lines: Iterable[Sequence[object]]) -> str:
    """Each starts its own line, so that one cut short by a crash spoils no other."""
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
