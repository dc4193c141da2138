"""`codebreaker health`: is the bot working?"""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.app.context import wall_clock
from bot.cli._options import config_option
from bot.core.config import Settings, load_settings, redacted
from bot.core.jobs import JobKind
from bot.core.logs import clock_fault
from bot.core.problem import Problem
from bot.core.time import HOUR, MINUTE, SECOND
from bot.db import backup_folder, backups, jobs, outages, schema
from bot.db.claims import is_claimed
from bot.db.engines import snapshot

SILENT_SECONDS = 60


@click.command()
@config_option
def command(config: Path | None) -> None:
    """Exit with 0 if the bot is running, connected to Discord and able to write; else with 1.

    Damage to the database, or an overdue backup, also gives 1. A wrong clock is only named.

    \b
    Examples:
      codebreaker health
      CODEBREAKER_SHARDS=8 CODEBREAKER_SHARD_IDS=0-3 codebreaker health
    """
    warning = asyncio.run(_examine(load_settings(config)))
    click.echo(f"Healthy. {warning}".strip())


async def _examine(settings: Settings) -> str:
    """Raises a `Problem` if the bot is unhealthy. Otherwise returns any warning about its clock."""
    name = redacted(settings.database)
    if not await is_claimed(settings.database, settings.served):
        raise Problem(f"The bot is not running on {name}.")
    is_set_up = await backups.examine(settings.database, thorough=False) == len(schema.migrations())
    async with snapshot(settings.database) as tx:
        shards = (settings.served or await outages.all_shards(tx)) if is_set_up else None
        if shards is None or (seen := await outages.last_seen(tx, shards)) is None:
            raise Problem("The bot is running, but has not reached Discord yet.")
        clock_error, met_damage = await outages.clock_error_and_damage(tx, shards)
        install_id = (await backup_folder.origin_in(tx)).install_id
        backup_at = await jobs.due_at(tx, JobKind.BACKUP, 0) if 0 in shards.ids else None

    now, warning = wall_clock() - clock_error, clock_fault(clock_error)
    if met_damage:
        raise Problem(f"The bot has found {name} damaged. Stop it, and run `codebreaker restore`.")
    if (silence := (now - seen) / SECOND) > SILENT_SECONDS:
        raise Problem(f"The bot is running, but last worked {silence:.0f} s ago. See its log.")
    # A backup that is due about now is in hand. At any other time, today's file should exist.
    if settings.backups_kept and backup_at and not now - HOUR < backup_at <= now + MINUTE:
        day = datetime.fromtimestamp(now // SECOND, UTC).date()
        if not await backup_folder.daily(settings, day, install_id):
            file, _ = backup_folder.names(settings, day.isoformat(), install_id)
            raise Problem(
                f"Today's backup, {file}, is overdue. See the bot's log. {warning}".strip()
            )
    return warning
