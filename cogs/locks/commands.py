"""The commands for a practice lock, and for solving a pasted one."""

from discord import app_commands
from discord.ext import commands

from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.service.practice import practise
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import choices
from cogs.locks.screens import screen_for
from cogs.locks.solve import paste_form


class Locks(commands.Cog):
    @app_commands.command()
    @app_commands.describe(tier="How hard (easy if left out)")
    @app_commands.choices(tier=choices(Tier))
    async def practice(self, interaction: Interaction, tier: str = Tier.EASY) -> None:
        """Play a fresh lock, as often as you like."""
        async with answering(interaction) as reply:
            board = await practise(reply.app, reply.who, Tier(tier))
            await reply.private(screen_for(reply, board))

    @app_commands.command()
    async def solve(self, interaction: Interaction) -> None:
        """Paste a lock puzzle from anywhere, and see it solved step by step."""
        async with answering(interaction) as reply:
            await reply.ask(paste_form(reply.say))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Locks())
