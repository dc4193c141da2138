"""`codebreaker backup`: save the install to one file."""

import asyncio
from pathlib import Path

import click

from bot.cli._options import config_option, progress
from bot.core.config import load_settings, redacted
from bot.db.backups import back_up
from bot.db.journal_file import note_backup


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@config_option
def command(file: Path, config: Path | None) -> None:
    """Save the database to FILE and check the copy. It is safe while the bot runs.

    FILE is a SQLite file, even from PostgreSQL. It may replace an earlier backup, but nothing else.

    \b
    Examples:
      codebreaker backup before-the-move.db
      codebreaker backup /mnt/safe/codebreaker.db --config /etc/codebreaker/config.toml
    """
    settings = load_settings(config)
    database = settings.database
    with progress("Backing up") as count:
        asyncio.run(back_up(database, file, count))
    asyncio.run(note_backup(settings, file))
    click.echo(f"Saved {redacted(database)} to {file} ({file.stat().st_size / 1e6:,.1f} MB).")
