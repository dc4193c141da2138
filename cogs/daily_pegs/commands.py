"""`/pegs`, and the job that grades finished boards."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily_pegs.service import grading, playing
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import WHICH_DATE
from cogs.daily.archive import look_up
from cogs.daily_pegs.screens import show


class DailyPegs(commands.Cog):
    @app_commands.command()
    @app_commands.describe(date=WHICH_DATE)
    async def pegs(self, interaction: Interaction, date: str | None = None) -> None:
        """Play the daily Code Breaker."""
        async with answering(interaction) as reply:
            if date:
                await look_up(reply, date, Dated.PEGS)
            else:
                await show(await playing.open_board(reply.app, reply.who, None), reply)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(DailyPegs())
    bot.sweeper.handlers[JobKind.GRADE] = partial(grading.grade_some, bot.app)
