"""The `/stats` command."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.language import Language
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.lessons.rules.curriculum import Lesson
from bot.features.rated.stats import Misses
from bot.features.stats.page import stats_page
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from bot.gateway.screen import PRIMARY, Button, Screen, button, drawn, in_rows
from cogs.daily import ids as daily_ids
from cogs.lessons.screens import lesson_button
from cogs.rated import ids as rated_ids
from cogs.stats import ids


class Stats(commands.Cog):
    @app_commands.command()
    @app_commands.describe(player="Whose (yours if left out)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show solves, times, streaks and ratings."""
        async with answering(interaction) as reply:
            whose = player or interaction.user
            await _show(reply, whose.id, whose.display_name, in_detail=False)


@ids.turn.handler
async def turn(reply: Reply, user_id: int, in_detail: bool) -> None:
    name = reply.who.name if user_id == reply.who.user_id else None
    await _show(reply, user_id, name, in_detail=in_detail)


async def _show(reply: Reply, user_id: int, name: str | None, *, in_detail: bool) -> None:
    say = reply.say
    page = await stats_page(reply.app, reply.who, user_id, name, say, in_detail=in_detail)
    pictures = [await drawn(drawing) for drawing in page.drawings]
    buttons = [_button_for(offer, say) for offer in page.offers]
    if in_detail or page.has_details:
        label = say("Back") if in_detail else say("More")
        buttons.append(button(label, ids.turn(user_id, not in_detail)))
    await reply.show(Screen(page.heading, *pictures, *page.paragraphs, *in_rows(buttons, 2)))


def _button_for(offer: object, say: Language) -> Button:
    match offer:
        case DatedLock():
            return button(say("Today's lock"), daily_ids.play(), PRIMARY)
        case Lesson():
            return lesson_button(offer, say)
        case Misses():
            return button(say("Replay misses"), rated_ids.replay())
    raise NotImplementedError(type(offer))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Stats())
