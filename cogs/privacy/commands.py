"""`/privacy`, and the jobs that finish a deletion."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.features.privacy.service.privacy import purge, resume_deletion
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.privacy.screens import privacy_screen


class Privacy(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        bot.sweeper.handlers[JobKind.ERASE_PLAYER] = partial(resume_deletion, bot.app)
        bot.sweeper.handlers[JobKind.PURGE] = partial(purge, bot.app)

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        """See, export or delete what is stored about you."""
        async with answering(interaction) as reply:
            await reply.private(privacy_screen(reply.say))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Privacy(bot))
