"""`codebreaker health`: is the bot working?"""

import asyncio
import time
from pathlib import Path

import click

from bot.cli._options import config_option
from bot.config import Settings, load_settings, shown
from bot.problem import Problem
from bot.rules.time import SECOND
from bot.storage import outages, schema
from bot.storage.claims import is_claimed
from bot.storage.engines import snapshot

SILENT_SECONDS = 60


@click.command()
@config_option
def command(config: Path | None) -> None:
    """Exit with 0 if the bot is running, connected to Discord and able to write; else with 1.

    \b
    Examples:
      codebreaker health
      CODEBREAKER_SHARDS=8 CODEBREAKER_SHARD_IDS=0-3 codebreaker health
    """
    silence = asyncio.run(_silence(load_settings(config)))
    if silence > SILENT_SECONDS:
        raise Problem(f"The bot is running, but last worked {silence:.0f} s ago. See its log.")
    click.echo("Healthy.")


async def _silence(settings: Settings) -> float:
    """Seconds since the bot's heartbeat, which it stores only while connected."""
    name, seen = shown(settings.database), None
    if not await is_claimed(settings.database, settings.served):
        raise Problem(f"The bot is not running on {name}.")
    async with snapshot(settings.database) as tx:
        if await schema.version(tx, name):
            seen = await outages.last_seen(tx, settings.served or await outages.all_shards(tx))
    if seen is None:
        raise Problem("The bot is running, but has not reached Discord yet.")
    return time.time() - seen / SECOND
