"""Shares a solve with the server: in the channel, or in the thread on or around the daily post.

A solve is marked as shared only once the message is posted. After a failure the Share button is
therefore still there, and the next press looks for the message before it sends another.

A share is deleted when its player is hidden or deleted. It would say nothing without their name,
and Discord allows deleting, unlike editing, in an archived thread.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.app import messages as records
from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.core.refusal import Refusal
from bot.core.tiles import NO_TILES, Tiles
from bot.core.time import Instant
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.rules.posts import Post
from bot.features.daily.service import threads
from bot.features.daily.service.boards import to_share
from bot.features.daily.text import board as words
from bot.features.daily.text.threads import COPY_FROM_A_DM, SHARED, shares_name
from bot.gateway import destinations, messages
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import hashed
from bot.gateway.errors import DISCORD_TROUBLE, ErrorCode, unless_refused
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Screen, button, link
from bot.gateway.threads import thread_on
from cogs.daily import controls, ids
from cogs.locks import solving

_one_at_a_time = WeakValueDictionary[int, asyncio.Lock]()  # by player


class Share(Struct, frozen=True, kw_only=True):
    """A finished puzzle of some date, as its game shares it."""

    kind: str
    day: Day
    finished_at: Instant
    is_shared: bool
    text: Callable[[Tiles, Language], str]
    note_shared: Callable[[], Awaitable[None]]
    redraw: Callable[[], Awaitable[None]]  # shows its result again, now with no Share button


async def share(reply: Reply, read: Callable[[], Awaitable[Share]]) -> None:
    """Shares what `read` gives. It is read only once any earlier press has been dealt with."""
    async with _one_at_a_time.setdefault(reply.who.user_id, asyncio.Lock()):
        await _share(reply, await read())


@ids.share.handler
async def share_lock(reply: Reply, puzzle_id: int) -> None:
    async def read() -> Share:
        board, median = await to_share(reply.app, reply.who, puzzle_id)
        return Share(
            kind=board.attempt.mode,
            day=board.attempt.day or 0,
            finished_at=board.attempt.solved_at or 0,
            is_shared=board.attempt.shared,
            text=lambda _, say: words.share_text(board, median, reply.who.name, say),
            note_shared=partial(threads.note_shared, reply.app, reply.who.user_id, puzzle_id),
            redraw=partial(solving.redraw, reply, puzzle_id),
        )

    await share(reply, read)


async def _share(reply: Reply, shared: Share) -> None:
    who = reply.who
    if not who.has_company:
        await _offer_to_copy(reply, shared.text(NO_TILES, reply.say), COPY_FROM_A_DM)
        return
    usable_post, say = await _usable_post(reply, shared.day), await reply.server_language()
    if not (usable_post or reply.may_write_here):
        why = words.COPY_AS_NO_APPS if reply.bars_external_apps else words.COPY_TO_SHARE
        await _offer_to_copy(reply, shared.text(NO_TILES, say), why)
        return
    if shared.is_shared:
        raise Refusal(DailyFault.SHARED_ALREADY)

    play = button(say("Play"), controls.play_id(shared.kind, shared.day, on_a_post=False))
    screen = Screen(shared.text(reply.bot.tiles.shown, say), [play], accent=Accent.GOOD)
    key = hashed(reply.bot, f"share:{shared.kind}:{shared.day}:{who.user_id}:{shared.finished_at}")
    here = reply.who.place.channel_id
    message = Message(key, JobKind.SHARE, reply.interaction.id, who.guild_id or 0, here)
    thread = await _thread_for_shares(reply, *usable_post, say) if usable_post else None
    sent = await _post(reply, thread, await messages.stored(reply.bot, message), screen)
    if sent is None:
        await _post_as_the_reply(reply, message, screen)
    await shared.note_shared()
    if sent:  # otherwise the share used up the reply, so the board cannot be redrawn
        is_in_thread = thread and sent.channel_id == thread.id != here
        await _confirm(reply, shared, thread if is_in_thread else None)


async def _offer_to_copy(reply: Reply, line: str, why: str) -> None:
    await reply.private(Screen(line, f"-# {reply.say(why)}"))


async def _usable_post(
    reply: Reply, day: Day
) -> tuple[discord.TextChannel | discord.Thread, Post] | None:
    """The post to share under and its channel, if this player may write in threads there.

    A post that is in a thread, as a forum's is, takes shares whatever the server's setting.
    """
    if (guild := reply.bot.get_guild(reply.who.guild_id or 0)) is None:
        return None
    post, threaded = await threads.posts_for_shares(reply.app, guild.id, day)
    place = None
    with suppress(*DISCORD_TROUBLE):
        place = await destinations.look_up(reply.bot, guild, post.channel_id) if post else None
    if isinstance(place, discord.Thread):
        if place.locked or place.is_private():  # which this player may not be in
            return None
    else:
        channel = guild.get_channel(threaded.channel_id) if threaded else None
        if not isinstance(channel, discord.TextChannel):
            return None
        post, place = threaded, channel
    allowed = reply.allowed_in(destinations.governing(place))
    may_write = allowed.view_channel and allowed.send_messages_in_threads
    return (place, post) if post and may_write else None


async def _thread_for_shares(
    reply: Reply, channel: discord.TextChannel | discord.Thread, post: Post, say: Language
) -> discord.Thread | None:
    """Finds or creates the post's thread. None on any failure, so the share can go elsewhere."""
    if isinstance(channel, discord.Thread):
        return channel
    with suppress(*DISCORD_TROUBLE):
        return await thread_on(reply.bot, channel, post.message_id, shares_name(post.day, say))
    return None


async def _post(
    reply: Reply, thread: discord.Thread | None, message: Message, screen: Screen
) -> Message | None:
    """Posts the share as the bot's own message, which is safe to retry. None if that is refused."""
    if reply.who.place.is_group:
        return None
    bot, places = reply.bot, [thread.id] if thread else []
    if reply.may_write_here and _bot_may_write(reply):
        places.append(reply.who.place.channel_id)
    names, earlier = [reply.who.user_id], await messages.locate(bot, message, screen)
    if earlier.message_id:
        return await messages.note_shown(bot, earlier, None, names)
    for channel_id in places:
        with unless_refused(), suppress(discord.RateLimited):  # a locked or a busy thread
            placed = replace(message, channel_id=channel_id)
            return await messages.post(bot, placed, screen, names=names)
    return None


def _bot_may_write(reply: Reply) -> bool:
    allowed = reply.interaction.app_permissions
    in_thread = reply.who.place.is_thread
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


async def _post_as_the_reply(reply: Reply, message: Message, screen: Screen) -> None:
    """Posts the share as the answer to the press, which needs no permission."""
    if not reply.may_write_here:
        raise Refusal(DailyFault.NOWHERE_TO_SHARE)
    try:
        await messages.post_as_reply(reply, message, screen, names=[reply.who.user_id])
    except discord.HTTPException as refused:
        if refused.code != ErrorCode.ALREADY_ANSWERED:  # an earlier try got through after all
            raise


async def _confirm(reply: Reply, shared: Share, thread: discord.Thread | None) -> None:
    try:
        await shared.redraw()
    except DISCORD_TROUBLE:  # the share is posted all the same, so no error is shown
        await reply.recover()
    if thread:
        # Translators: A link to their shared result.
        see_it = link(reply.say("See it"), thread.jump_url)
        await reply.private(Screen(reply.say(SHARED), [see_it]))


async def _retract(bot: Codebreaker, subject: int) -> None:
    """Deletes a share whose player has been hidden or deleted."""
    for message in await records.matching(bot.app, job=JobKind.SHARE, subject=subject):
        if not await records.names_anyone(bot.app, message):
            messages.require_channel(bot, message)
            await messages.remove(bot, message)
            await records.forget(bot.app, message)


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.SHARE] = partial(_retract, bot)
