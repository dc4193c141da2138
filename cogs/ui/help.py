"""The guide, which can be browsed."""

from bot.render.help import TITLES, Topic, page
from cogs.ui import lock
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import PRIMARY, Screen, button, select


def help_screen(topic: Topic) -> Screen:
    return Screen(
        page(topic),
        [button("Play", lock.play(), PRIMARY) if topic in (Topic.LOCK, Topic.STREAKS) else None],
        select("More topics", browse(), TITLES, [topic]),
    )


@control("help.open")
async def open_help(reply: Reply, topic: Topic) -> None:
    await reply.private(help_screen(topic))


@control("help.browse")
async def browse(reply: Reply) -> None:
    await reply.show(help_screen(reply.choice(Topic)))
