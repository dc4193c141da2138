"""`/help`, and the controls that open its pages."""

from discord import app_commands
from discord.ext import commands

from bot.features.guide.text import Topic, page, titles
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from bot.gateway.screen import PRIMARY, Screen, button, link, select
from cogs.accounts.options import choices
from cogs.daily import ids as daily_ids
from cogs.guide import ids
from cogs.lessons import ids as lesson_ids

_TAUGHT = (Topic.LOCK, Topic.BREAKER, Topic.STRATEGY)  # the topics that have lessons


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
    is_about_locks = topic in (Topic.LOCK, Topic.STREAKS)
    return Screen(
        page(topic, say),
        [
            button(say("Play"), daily_ids.play(), PRIMARY) if is_about_locks else None,
            button(say("Learn"), lesson_ids.contents()) if topic in _TAUGHT else None,
        ],
        select(say("More topics"), ids.browse(), titles(say)),
        # Translators: A link that adds the bot's commands to the reader's own Discord account.
        [link(say("Add to my apps"), install_link) if install_link else None],
    )


@ids.open_help.handler
async def open_help(reply: Reply, topic: Topic) -> None:
    await reply.private(_help_screen(reply, topic))


@ids.browse.handler
async def browse(reply: Reply) -> None:
    await reply.show(_help_screen(reply, reply.choice(Topic)))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Help())
