"""`codebreaker restore`: go back to a backup."""

import asyncio
from pathlib import Path

import click

from bot.cli._options import config_option, progress
from bot.config import load_settings, shown
from bot.storage.backups import restore


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@config_option
def command(file: Path, config: Path | None) -> None:
    """Replace the database with the backup in FILE. Stop the bot first.

    FILE is checked before anything changes, and the database that it replaces is kept.

    \b
    Example:
      codebreaker restore data/backups/codebreaker-2026-03-02.db
    """
    settings = load_settings(config)
    with progress("Restoring") as count:
        kept = asyncio.run(restore(settings, file, count))
    click.echo(f"Restored {shown(settings.database)} from {file}.")
    if kept:
        click.echo(f"The database that it replaced is kept as {kept}.")
