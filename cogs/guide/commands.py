"""`/help`, and the controls that open its pages."""

from discord import app_commands
from discord.ext import commands

from bot.core.language import Language
from bot.features.guide.text import Topic, page, titles
from bot.features.lessons.rules.curriculum import Lesson
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from bot.gateway.screen import Button, Screen, button, led_by_first, link, select
from cogs.accounts.options import choices
from cogs.daily import ids as daily_ids
from cogs.guide import ids
from cogs.lessons import ids as lesson_ids


class Help(commands.Cog):
    @app_commands.command()
    @app_commands.describe(topic="The page to open")
    @app_commands.choices(topic=choices(Topic))
    async def help(self, interaction: Interaction, topic: str = Topic.LOCK) -> None:
        """Learn the games and the commands."""
        async with answering(interaction) as reply:
            await reply.private(_help_screen(reply, Topic(topic)))


def _help_screen(reply: Reply, topic: Topic) -> Screen:
    say, install_link = reply.say, reply.bot.install_link
    return Screen(
        page(topic, say),
        led_by_first(_next_steps(topic, say)),
        select(say("More topics"), ids.browse(), titles(say)),
        # Translators: A link that adds the bot's commands to the reader's own Discord account.
        [link(say("Add to my apps"), install_link) if install_link else None],
    )


def _next_steps(topic: Topic, say: Language) -> list[Button]:
    play = button(say("Play"), daily_ids.play())
    match topic:
        case Topic.LOCK:
            return [play, button(say("Learn"), lesson_ids.contents())]
        case Topic.TWISTS:
            return [button(say("Hard lock"), daily_ids.hard(0, False))]
        case Topic.BREAKER | Topic.STRATEGY:  # often read during a game, so they start no other
            return [button(say("Learn"), lesson_ids.open_lesson(Lesson.OPENING))]
    return [play]


@ids.open_help.handler
async def open_help(reply: Reply, topic: Topic) -> None:
    await reply.private(_help_screen(reply, topic))


@ids.browse.handler
async def browse(reply: Reply) -> None:
    await reply.show(_help_screen(reply, reply.choice(Topic)))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Help())
