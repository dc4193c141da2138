"""`codebreaker check`: would the bot start?"""

import asyncio
from pathlib import Path

import click

from bot.cli import _first_start
from bot.cli._options import config_option, progress
from bot.core.config import Settings, load_settings, redacted
from bot.core.discord_token import require_token
from bot.db import backups, files, schema
from bot.db.mounts import mount_warning


@click.command()
@config_option
def command(config: Path | None) -> None:
    """Check the settings, the database and that a token is set.

    It changes nothing, never contacts Discord, and is safe while the bot runs.

    \b
    Examples:
      codebreaker check
      codebreaker check --config /etc/codebreaker/config.toml
    """
    settings = load_settings(config)
    with progress("Checking the database"):
        state = asyncio.run(_database(settings))
    if settings.backups_kept:
        files.check_writable(settings.backups / "backup.db")
    token = require_token()
    kept = f"daily in {settings.backups}, keeping {settings.backups_kept}"
    click.echo(f"Settings: fine, with {settings.clues} clues")
    click.echo(f"Database: {redacted(settings.database)} {state}")
    click.echo(f"Backups:  {kept if settings.backups_kept else 'off'}")
    click.echo(f"Token:    set, by {token.source}; Discord judges it when the bot starts")
    if warning := mount_warning(settings):
        click.echo(f"Warning:  {warning}")


async def _database(settings: Settings) -> str:
    if await _first_start.is_blank(settings.database):
        await _first_start.require_no_backups(settings)
        _first_start.require_own_disk(settings)
        _first_start.require_volume(settings)
        return "will be made at the first start"
    version = await backups.examine(settings.database, thorough=True)
    if version < len(schema.migrations()):
        return "is sound, and will be backed up and upgraded at the next start"
    return "is sound and up to date"
