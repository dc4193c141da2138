"""The command for solving a pasted lock."""

from discord import app_commands
from discord.ext import commands

from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.locks.pasting import ask_for_paste


class Locks(commands.Cog):
    @app_commands.command()
    async def solve(self, interaction: Interaction) -> None:
        """Paste a lock puzzle from anywhere, and see it solved step by step."""
        async with answering(interaction) as reply:
            await ask_for_paste(reply)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Locks())
