"""The `/leaderboard` command."""

from discord import app_commands
from discord.ext import commands

from bot.assembly import LEADERBOARD_NAMES
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import DAILY, Period
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import choices, needs_company
from cogs.leaderboards.leaderboard import post_leaderboard, usual_period


class Leaderboards(commands.Cog):
    @app_commands.command()
    @needs_company
    @app_commands.describe(
        board="Which leaderboard (daily if left out)",
        period="For daily, hard, pegs, rounds and rushes",
        private="Show it only to you",
    )
    @app_commands.choices(board=choices(LEADERBOARD_NAMES), period=choices(Period))
    async def leaderboard(
        self,
        interaction: Interaction,
        board: str = DAILY,
        period: str | None = None,
        private: bool = False,
    ) -> None:
        """Show the leaderboards of this server or group."""
        async with answering(interaction) as reply:
            leaderboard = leaderboard_named(reply.app, board)
            chosen = Period(period) if period else usual_period(leaderboard)
            await post_leaderboard(reply, board, chosen, private=private)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Leaderboards())
