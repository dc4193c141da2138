"""The `/stats` command."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.stats.page import stats_page
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from bot.gateway.screen import PRIMARY, Screen, button, drawn
from cogs.daily import ids as daily_ids


class Stats(commands.Cog):
    @app_commands.command()
    @app_commands.describe(player="Whose (yours if left out)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show solves, times, streaks and duels."""
        async with answering(interaction) as reply:
            whose, say = player or interaction.user, reply.say
            page = await stats_page(reply.app, reply.who, whose.id, whose.display_name, say)
            pictures = [await drawn(drawing) for drawing in page.drawings]
            may_play = whose == interaction.user and page.daily_is_unsolved
            play = button(say("Today's lock"), daily_ids.play(), PRIMARY) if may_play else None
            await reply.private(Screen(page.heading, *pictures, *page.paragraphs, [play]))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Stats())
