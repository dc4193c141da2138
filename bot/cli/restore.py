"""`codebreaker restore`: go back to a backup."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli._options import config_option, progress
from bot.core.config import load_settings, shown
from bot.core.time import SECOND
from bot.db.backup_folder import WAY_BACK_KEPT, is_owned, origin_of
from bot.db.backups import restore
from bot.db.journal_file import falls_short_of


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@config_option
def command(file: Path, config: Path | None) -> None:
    """Replace the database with the backup in FILE. Stop the bot first.

    FILE is checked before anything changes, and the database that it replaces is kept.
    Deletions, hiding and bars since the backup are done again at the next start.

    \b
    Example:
      codebreaker restore data/backups/codebreaker-2026-03-02.db
    """
    settings = load_settings(config)
    with progress("Restoring") as count:
        kept = asyncio.run(restore(settings, file, count))
    click.echo(f"Restored {shown(settings.database)} from {file}.")
    if until := asyncio.run(falls_short_of(settings, file)):
        click.echo(
            "It is older than any backup that the bot knew of, so deletions, hiding and bars up to "
            f"{datetime.fromtimestamp(until / SECOND, UTC):%Y-%m-%d} cannot be done again."
        )
    if kept:
        how_long = asyncio.run(_how_long(kept, file))
        click.echo(f"{how_long}, the database that it replaced is kept as {kept}.")


async def _how_long(kept: Path, restored: Path) -> str:
    """The bot deletes only what it can tell is its own."""
    origin = await origin_of(restored)
    is_own = origin and await is_owned(kept, origin.owner)
    return f"For {WAY_BACK_KEPT.days} days" if is_own else "Until you delete it"
