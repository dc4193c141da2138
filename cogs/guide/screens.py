"""The guide, which can be browsed."""

from bot.core.language import Language
from bot.features.guide.text import Topic, page, titles
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Screen, button, select
from cogs.daily import ids as daily_ids
from cogs.guide import ids


def help_screen(topic: Topic, say: Language) -> Screen:
    is_about_locks = topic in (Topic.LOCK, Topic.STREAKS)
    return Screen(
        page(topic, say),
        [button(say("Play"), daily_ids.play(), PRIMARY) if is_about_locks else None],
        select(say("More topics"), ids.browse(), titles(say)),
    )


@ids.open_help.handler
async def open_help(reply: Reply, topic: Topic) -> None:
    await reply.private(help_screen(topic, reply.say))


@ids.browse.handler
async def browse(reply: Reply) -> None:
    await reply.show(help_screen(reply.choice(Topic), reply.say))
