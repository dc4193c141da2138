"""The guide, which can be browsed."""

from bot.language import ENGLISH, Language
from bot.render.help import Topic, page, titles
from cogs.ui import lock
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import PRIMARY, Screen, button, select


def help_screen(topic: Topic, say: Language = ENGLISH) -> Screen:
    is_about_locks = topic in (Topic.LOCK, Topic.STREAKS)
    return Screen(
        page(topic, say),
        [button(say("Play"), lock.play(), PRIMARY) if is_about_locks else None],
        select(say("More topics"), browse(), titles(say)),
    )


@control("help.open")
async def open_help(reply: Reply, topic: Topic) -> None:
    await reply.private(help_screen(topic, reply.say))


@control("help.browse")
async def browse(reply: Reply) -> None:
    await reply.show(help_screen(reply.choice(Topic), reply.say))
