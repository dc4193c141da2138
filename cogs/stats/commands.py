"""The `/stats` command."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.language import Language
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.lessons.rules.curriculum import TITLES, Lesson
from bot.features.rated.stats import Misses
from bot.features.stats.page import stats_page
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from bot.gateway.screen import PRIMARY, Button, Screen, button, drawn, in_rows
from cogs.daily import ids as daily_ids
from cogs.lessons import ids as lesson_ids
from cogs.rated import ids as rated_ids


class Stats(commands.Cog):
    @app_commands.command()
    @app_commands.describe(player="Whose (yours if left out)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show solves, times, streaks and ratings."""
        async with answering(interaction) as reply:
            whose, say = player or interaction.user, reply.say
            page = await stats_page(reply.app, reply.who, whose.id, whose.display_name, say)
            pictures = [await drawn(drawing) for drawing in page.drawings]
            buttons = in_rows([_button_for(offer, say) for offer in page.offers], 2)
            await reply.private(Screen(page.heading, *pictures, *page.paragraphs, *buttons))


def _button_for(offer: object, say: Language) -> Button:
    match offer:
        case DatedLock():
            return button(say("Today's lock"), daily_ids.play(), PRIMARY)
        case Lesson():
            return button(say(TITLES[offer]), lesson_ids.open_lesson(offer), emoji="🎓")
        case Misses():
            return button(say("Replay misses"), rated_ids.replay())
    raise NotImplementedError(type(offer))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Stats())
