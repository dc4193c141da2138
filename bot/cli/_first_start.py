"""Lets a start make a new database only when that is what is meant."""

import asyncio
import logging

import click
import discord
from discord import app_commands

from bot.cli._token_prompt import is_at_terminal
from bot.core.config import Settings, redacted
from bot.core.problem import Problem
from bot.db import first_start
from bot.db.mounts import unmounted_database

log = logging.getLogger(__name__)

# Every release has these, and a different bot that used the token is unlikely to have had them all.
OUR_COMMANDS = frozenset({"daily", "guess", "solve", "privacy"})


def approve_start(settings: Settings, *, new: bool) -> bool:
    """Refuses to start with no database if backups exist or a new one would be unsafe.

    Returns True if `require_unused_application` must still check with Discord.
    """
    if not asyncio.run(first_start.is_blank(settings.database)):
        if new:
            log.warning(
                "%s exists, so --new does nothing. Leave it out.", redacted(settings.database)
            )
        return False
    if not new:
        asyncio.run(first_start.require_no_backups(settings))
    first_start.require_own_disk(settings)
    if (danger := unmounted_database(settings)) and is_at_terminal():
        click.confirm(f"{danger}\nStart without one all the same?", abort=True, err=True)
    else:
        first_start.require_volume(settings)
    return not new


async def require_unused_application(settings: Settings, token: str) -> None:
    """Refuses to make a new database if Discord already has this bot's commands."""
    async with discord.Client(
        intents=discord.Intents(guilds=True), max_ratelimit_timeout=30
    ) as bare:
        await bare.login(token)
        names = {command.name for command in await app_commands.CommandTree(bare).fetch_commands()}
    # Asked again, since another shard's process may have just made it and sent the commands.
    if names >= OUR_COMMANDS and await first_start.is_blank(settings.database):
        raise Problem(
            f"{first_start.missing(settings)}, but Discord shows that this bot has run before. "
            "Start it from its usual folder, or put back a backup with `codebreaker restore FILE`. "
            f"{first_start.START_AFRESH}"
        )
