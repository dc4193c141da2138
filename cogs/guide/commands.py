"""The guide."""

from discord import app_commands
from discord.ext import commands

from bot.features.guide.text import Topic
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import choices
from cogs.guide.screens import help_screen


class Help(commands.Cog):
    @app_commands.command()
    @app_commands.describe(topic="The page to open")
    @app_commands.choices(topic=choices(Topic))
    async def help(self, interaction: Interaction, topic: str = Topic.LOCK) -> None:
        """Learn the games and the commands."""
        async with answering(interaction) as reply:
            await reply.private(help_screen(Topic(topic), reply.say))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Help())
