"""The commands that open a daily or a hard lock, and the job that recounts streaks."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service import archive, streaks
from bot.features.daily.service.opening import open_lock
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import WHICH_LOCK, choices
from cogs.daily.archive import found_screen
from cogs.locks.screens import screen_for


class DatedLocks(commands.Cog):
    @app_commands.command()
    @app_commands.describe(lock=WHICH_LOCK)
    @app_commands.choices(lock=choices(DatedLock))
    async def daily(self, interaction: Interaction, lock: str = DatedLock.DAILY) -> None:
        """Open today's lock."""
        async with answering(interaction) as reply:
            board = await open_lock(reply.app, reply.who, DatedLock(lock))
            await reply.private(screen_for(reply, board))

    @app_commands.command()
    @app_commands.describe(date="A date, a month, a year or a puzzle's number", lock=WHICH_LOCK)
    @app_commands.choices(lock=choices(DatedLock))
    async def archive(
        self, interaction: Interaction, date: str | None = None, lock: str = DatedLock.DAILY
    ) -> None:
        """Play past dailies and hard locks."""
        async with answering(interaction) as reply:
            found = await (
                archive.look_up(reply.app, reply.who, date, DatedLock(lock))
                if date
                else archive.month(reply.app, reply.who, None, DatedLock(lock))
            )
            await reply.private(found_screen(reply, found))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(DatedLocks())
    bot.sweeper.handlers[JobKind.STREAK] = partial(streaks.recount, bot.app)
