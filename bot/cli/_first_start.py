"""Checks that making a new database is not a mistake, such as a start in the wrong folder."""

import asyncio
import logging
import shlex
from pathlib import Path

import click

from bot.cli._token_prompt import is_at_terminal
from bot.core.config import Settings, is_postgres, redacted
from bot.core.problem import Problem
from bot.db import backup_folder, files, schema
from bot.db.engines import require_sqlite, snapshot
from bot.db.mounts import networked_database, unmounted_database

log = logging.getLogger(__name__)

START_AFRESH = "To start afresh instead, use `codebreaker run --new`."


def approve_start(settings: Settings, *, new: bool) -> bool:
    """Refuses to start with no database if backups exist or a new one would be unsafe.

    Returns True if `require_unused_application` must still check with Discord.
    """
    if not asyncio.run(is_blank(settings.database)):
        if new:
            log.warning(
                "%s exists, so --new does nothing. Leave it out.", redacted(settings.database)
            )
        return False
    if not new:
        asyncio.run(require_no_backups(settings))
    require_own_disk(settings)
    if (danger := unmounted_database(settings)) and is_at_terminal():
        click.confirm(f"{danger}\nStart without one all the same?", abort=True, err=True)
    else:
        require_volume(settings)
    return not new


async def is_blank(address: str) -> bool:
    """Whether a start would make a new database. An address that could not be used is refused."""
    if not is_postgres(address):
        file = Path(address)
        require_sqlite()
        files.require_local(file)
        files.check_writable(file)
        files.require_own_log(file)
        if not files.holds_anything(file):
            return True
    async with snapshot(address) as tx:
        return not await schema.version(tx, redacted(address))


def missing(settings: Settings) -> str:
    """Says that the database is missing, by its full path in case the folder is the wrong one."""
    address = settings.database
    where = redacted(address) if is_postgres(address) else Path(address).absolute()
    return f"The database {where} is missing or empty"


async def require_no_backups(settings: Settings) -> None:
    """Refuses to start afresh if there are backups, and says how to restore the newest."""
    if not (newest := await backup_folder.newest_of_each(settings)):
        return
    commands = " or ".join(f"`codebreaker restore {shlex.quote(str(file))}`" for file in newest)
    which = "the newest" if len(newest) == 1 else "the newest of this install (there are several)"
    raise Problem(
        f"{missing(settings)}, but there are backups. Put back {which} with {commands}. "
        f"{START_AFRESH}"
    )


def require_own_disk(settings: Settings) -> None:
    if danger := networked_database(settings):
        raise Problem(f"{danger}.")


def require_volume(settings: Settings) -> None:
    if danger := unmounted_database(settings):
        raise Problem(f"{danger} (or set container=none, if this one is never replaced).")
