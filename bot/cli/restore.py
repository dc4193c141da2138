"""`codebreaker restore`: go back to a backup."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli._options import config_option, progress
from bot.core.config import load_settings, redacted
from bot.core.time import SECOND
from bot.db.backup_folder import REPLACED_KEPT, belongs_to, origin_of
from bot.db.backups import restore
from bot.db.journal_file import forgotten_since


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
    click.echo(f"Restored {redacted(settings.database)} from {file}.")
    if until := asyncio.run(forgotten_since(settings, file)):
        click.echo(
            "It is older than any backup that the bot knew of, so deletions, hiding and bars up to "
            f"{datetime.fromtimestamp(until / SECOND, UTC):%Y-%m-%d} cannot be done again."
        )
    if kept:
        how_long = asyncio.run(_how_long(kept, file))
        click.echo(f"{how_long}, the database that it replaced is kept as {kept}.")


async def _how_long(kept: Path, restored: Path) -> str:
    """How long the replaced database is kept. The bot deletes it only if it is this install's."""
    origin = await origin_of(restored)
    is_own = origin and await belongs_to(kept, origin.install_id)
    return f"For {REPLACED_KEPT.days} days" if is_own else "Until you delete it"
