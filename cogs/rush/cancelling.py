"""Calling a rush off, from its card or from the list in `/setup`."""

from bot.core.jobs import JobKind
from bot.core.markdown import cut
from bot.features.accounts.rules.servers import Server
from bot.features.rush.rules.event import State
from bot.features.rush.service import hosting
from bot.features.rush.text import private as private_words
from bot.features.rush.text import public as words
from bot.gateway.reply import Reply
from bot.gateway.screen import DANGER, Accent, Screen, Select, button, select
from cogs.rush import ids

LONGEST_LABEL = 100


async def schedule(reply: Reply, server: Server) -> tuple[str, Select | None]:
    """The server's scheduled rushes in words, and the list from which to cancel one."""
    rushes, say = await hosting.scheduled(reply.app, server.guild_id), reply.say
    labels = {}
    for rush in rushes:
        channel = reply.guild.get_channel_or_thread(rush.channel_id)
        label = words.list_label(rush, server.zone_name, channel.name if channel else "", say)
        labels[rush.rush_id] = cut(label, LONGEST_LABEL)
    choice = select(say("Cancel a rush"), ids.cancel(), labels) if rushes else None
    return words.schedule(rushes, say), choice


@ids.cancel.handler
async def cancel(reply: Reply, rush_id: int = 0) -> None:
    """Asks whether to cancel a rush. With no id, it is the one chosen in `/setup`."""
    if not rush_id:
        listed_there = await hosting.scheduled(reply.app, reply.managed_guild.id)
        rush_id = reply.choice(rush.rush_id for rush in listed_there)
    rush = await hosting.look(reply.app, reply.who, rush_id)
    rush.check_can_cancel(reply.who.user_id, is_manager=reply.is_manager)
    say = reply.say
    choices = [
        button(say.within("a rush", "Cancel it"), ids.decide_cancel(rush_id, True), DANGER),
        button(say.within("a rush", "Keep it"), ids.decide_cancel(rush_id, False)),
    ]
    await reply.show(
        Screen(private_words.confirm_cancel(rush, say), choices, accent=Accent.WARNING)
    )


@ids.decide_cancel.handler
async def decide_cancel(reply: Reply, rush_id: int, sure: bool) -> None:
    if sure:
        await hosting.cancel(reply.app, reply.who, rush_id, is_manager=reply.is_manager)
        reply.bot.sweeper.sweep(JobKind.RUSH)
    answer = words.ENDINGS[State.CANCELLED] if sure else private_words.KEPT
    await reply.show(Screen(reply.say(answer)))
