"""A rush's card and result, and the controls on them."""

from functools import partial

import discord

from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.core.refusal import Refusal
from bot.features.rush.rules.event import Overview, Rush, RushFault, State, Turnout
from bot.features.rush.service import hosting, playing, timekeeping
from bot.features.rush.text import private as private_words
from bot.features.rush.text import public as words
from bot.gateway import messages, permissions
from bot.gateway.errors import undone_if_unseen
from bot.gateway.permissions import TO_RUSH, TO_RUSH_IN_A_THREAD
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Screen, button
from cogs.locks import screens
from cogs.rush import ids, private

# A rush's public messages. The call mentions those who joined, when it begins.
CARD, CALL, RESULT = "rush", "rush call", "rush result"  # English: never shown


def card_screen(overview: Overview, say: Language) -> Screen:
    rush, text = overview.rush, words.card(overview, say)
    cancel = button(say.within("a rush", "Cancel"), ids.cancel(rush.rush_id))
    if rush.state is State.WAITING:
        return Screen(text, [button(say("Join"), ids.join(rush.rush_id), PRIMARY), cancel])
    if rush.state is State.RUNNING:
        return Screen(text, [button(say("Play"), ids.play(rush.rush_id), PRIMARY), cancel])
    return Screen(text, accent=Accent.OVER)


def call_screen(rush_id: int, user_ids: list[int], say: Language) -> Screen:
    buttons = [button(say("Play"), ids.play(rush_id), PRIMARY)]
    return Screen(words.call(user_ids, say), buttons, notifies=True)


def result_screen(overview: Overview, say: Language) -> Screen:
    rush_id = overview.rush.rush_id
    buttons = [
        button(say("Again"), ids.again(rush_id), PRIMARY),
        button(say("My run"), ids.my_run(rush_id)),
    ]
    return Screen(words.result(overview, say), buttons, accent=Accent.GOOD)


def record(rush: Rush, which: str) -> Message:
    """The record to start from for one of a rush's messages, if none is stored yet."""
    key, message_id = f"{which}:{rush.rush_id}", rush.card_id if which == CARD else None
    return Message(key, JobKind.RUSH, rush.rush_id, rush.guild_id or 0, rush.channel_id, message_id)


async def open_here(
    reply: Reply, minutes: int, starts: str | None = None, *, weekly: bool = False
) -> None:
    """Opens a rush in the caller's channel, and posts its card as the reply."""
    app, channel_id = reply.app, reply.who.place.channel_id
    await _check_can_host(reply, is_scheduling=bool(starts or weekly))
    say = await reply.server_language()
    rush = await hosting.open_rush(app, reply.who, channel_id, minutes, starts, weekly=weekly)
    overview = Overview(rush, rush.ends_at(), Turnout(joined=int(not rush.scheduled)), leaders=())
    call_off = partial(timekeeping.call_off, app, rush.rush_id, State.CHANNEL_GONE)
    async with undone_if_unseen(call_off):
        card = await messages.post_as_reply(reply, record(rush, CARD), card_screen(overview, say))
    await timekeeping.note_shown(app, rush.rush_id, {"card_id": card.message_id}, wake=True)
    reply.bot.sweeper.sweep(JobKind.RUSH)


async def _check_can_host(reply: Reply, *, is_scheduling: bool) -> None:
    if reply.who.guild_id is None:
        raise Refusal(RushFault.ONLY_SOLO_HERE)
    here = reply.interaction.channel
    if is_scheduling and not reply.is_manager:
        raise Refusal(RushFault.MANAGERS_SCHEDULE)
    reply.check_may_post()
    wanted = TO_RUSH_IN_A_THREAD if reply.who.place.is_thread else TO_RUSH
    if missing := permissions.missing(reply.interaction.app_permissions, wanted):
        names = reply.say.listed(map(reply.say, missing))
        raise Refusal(RushFault.MISSING_PERMISSIONS, names=names)
    if isinstance(here, discord.Thread) and here.is_private():
        # Commands arrive, with the channel's permissions, even if the bot is not in the thread.
        try:
            await reply.bot.fetch_channel(here.id)
        except discord.Forbidden:
            raise Refusal(RushFault.NOT_IN_THREAD) from None


@ids.join.handler
@ids.play.handler
async def take_part(reply: Reply, rush_id: int) -> None:
    """Joins a waiting rush or enters a running one. Either button does, as a card may lag."""
    app, who, say = reply.app, reply.who, reply.say
    if (board := await playing.enter(app, who, rush_id)) is not None:
        await screens.show(reply, board)
        return
    rush, will_be_called = await hosting.set_joined(app, who, rush_id, True)
    if rush.state is State.RUNNING:
        await take_part(reply, rush_id)
        return
    text = private_words.joined(rush, will_be_called=will_be_called, say=say)
    await reply.private(
        Screen(text, [button(say("Leave"), ids.leave(rush_id))], accent=Accent.GOOD)
    )


@ids.leave.handler
async def leave(reply: Reply, rush_id: int) -> None:
    await hosting.set_joined(reply.app, reply.who, rush_id, False)
    await reply.show(Screen(reply.say(private_words.LEFT)))


@ids.again.handler
async def again(reply: Reply, rush_id: int) -> None:
    """Starts another rush like this one, or joins it if someone else has just done so."""
    rush = await hosting.look(reply.app, reply.who, rush_id)
    if rush.is_solo:
        await private.start_solo(reply, rush.minutes)
    elif coming := await hosting.next_in(reply.app, reply.who.place.channel_id):
        await take_part(reply, coming.rush_id)
    else:
        await open_here(reply, rush.minutes)
