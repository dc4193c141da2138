"""Telling the server about a solve: in the channel, or in the thread on the daily post."""

from contextlib import suppress

import discord

from bot.language import Language
from bot.render.lock import board as words
from bot.render.lock.talk import SHARED, shares_name
from bot.rules.lock.attempt import LockFault
from bot.rules.lock.board import LockBoard
from bot.rules.posts import Post
from bot.rules.refusal import Refusal
from bot.services import locks, talk
from bot.sweeper import DISCORD_TROUBLE
from cogs.ui.controls import control
from cogs.ui.delivery import send, unless_refused
from cogs.ui.lock import outside, solving
from cogs.ui.reply import Reply, surely_not_sent
from cogs.ui.screen import Accent, Screen, button, link
from cogs.ui.threads import thread_on


@control("lock.share")
async def share(reply: Reply, day: int) -> None:
    install, who, lock = reply.install, reply.who, day  # a daily's id is its day
    if who.guild_id is None:
        raise Refusal(LockFault.SHARED_IN_A_DM)
    board = await locks.solved(install, who, lock)
    post = await talk.post_for_shares(install, who.guild_id, board.attempt.day or 0)
    under, publicly = _if_open_to_them(reply, post), await reply.server_language()
    if not (under or reply.may_write_here):
        line = words.share_line(board, who.name, publicly)
        await reply.private(Screen(line, f"-# {reply.say(words.COPY_TO_SHARE)}"))
        return
    board = await locks.share(install, who, lock)
    if reply.is_on_a_private_message:  # first, as only the first response can redraw it
        try:
            await solving.redraw(reply, lock)
        except DISCORD_TROUBLE:  # they may have seen Share go all the same
            await reply.recover()
    try:
        thread = await _deliver(reply, board, under, publicly)
    except (discord.HTTPException, discord.RateLimited, Refusal) as trouble:
        if not isinstance(trouble, discord.HTTPException) or surely_not_sent(trouble):
            await locks.share(install, who, lock, undo=True)
            await solving.redraw(reply, lock)
        raise
    if thread:
        # Translators: A link to their shared result.
        see_it = link(reply.say("See it"), thread.jump_url)
        await reply.private(Screen(reply.say(SHARED), [see_it]))


def _if_open_to_them(reply: Reply, post: Post | None) -> tuple[discord.TextChannel, Post] | None:
    channel = reply.bot.get_channel(post.channel_id) if post else None
    if not (post and isinstance(channel, discord.TextChannel)):
        return None
    allowed = reply.allowed_in(channel)
    return (channel, post) if allowed.view_channel and allowed.send_messages_in_threads else None


async def _thread_for_shares(
    reply: Reply, channel: discord.TextChannel, post: Post, say: Language
) -> discord.Thread | None:
    """Whatever goes wrong here, nothing has been sent, so the share can still go elsewhere."""
    with suppress(*DISCORD_TROUBLE):
        return await thread_on(reply.bot, channel, post.message_id, shares_name(post.day, say))
    return None


async def _deliver(
    reply: Reply, board: LockBoard, under: tuple[discord.TextChannel, Post] | None, say: Language
) -> discord.Thread | None:
    """Gives the thread, if that is where it went."""
    attempt = board.attempt
    play = button(say("Play"), outside.opening(attempt.kind, attempt.day)) if attempt.day else None
    screen = Screen(words.share_line(board, reply.who.name, say), [play], accent=Accent.GOOD)
    if under and (thread := await _thread_for_shares(reply, *under, say)):
        with unless_refused():  # as when it has been locked
            key = f"share:{thread.id}:{attempt.puzzle_id}:{reply.who.user_id}"
            await send(reply.bot, thread.id, key, screen)
            return thread
    if not reply.may_write_here:
        raise Refusal(LockFault.NOWHERE_TO_SHARE)
    await reply.public(screen)
    return None
