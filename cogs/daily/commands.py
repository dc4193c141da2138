"""The commands that open a daily or a hard lock, and the jobs for streaks and hard locks."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.app import jobs
from bot.core.jobs import JobKind
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.daily.service import archive, puzzles, streaks
from bot.features.daily.service.opening import open_lock
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import WHICH_DATE, WHICH_PUZZLE, choices
from cogs.daily.archive import look_up, month_screen
from cogs.locks.screens import screen_for


class DatedLocks(commands.Cog):
    @app_commands.command()
    @app_commands.describe(lock="The daily (if left out), or that date's hard lock")
    @app_commands.choices(lock=choices(DatedLock))
    async def daily(self, interaction: Interaction, lock: str = DatedLock.DAILY) -> None:
        """Open today's lock."""
        async with answering(interaction) as reply:
            board = await open_lock(reply.app, reply.who, DatedLock(lock))
            await reply.private(screen_for(reply, board))

    @app_commands.command()
    @app_commands.describe(date=WHICH_DATE, lock=WHICH_PUZZLE)
    @app_commands.choices(lock=choices(Dated))
    async def archive(
        self, interaction: Interaction, date: str | None = None, lock: str = Dated.DAILY
    ) -> None:
        """Play the puzzles of past days."""
        async with answering(interaction) as reply:
            if date:
                await look_up(reply, date, Dated(lock))
            else:
                month = await archive.month(reply.app, reply.who, None, Dated(lock))
                await reply.private(month_screen(month, reply.say))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(DatedLocks())
    bot.sweeper.handlers[JobKind.STREAK] = partial(streaks.recount, bot.app)
    bot.sweeper.handlers[JobKind.HARD_LOCKS] = partial(puzzles.make_hard_locks_ahead, bot.app)
    await jobs.begin(bot.app, JobKind.HARD_LOCKS)
