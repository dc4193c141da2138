"""The guide."""

from discord import app_commands
from discord.ext import commands

from bot.client import Codebreaker
from bot.render.help import Topic
from cogs.ui.help import help_screen
from cogs.ui.options import choices
from cogs.ui.reply import Interaction, answering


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
