"""A private thread for each lock, for those who have finished it."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.core.language import LANGUAGES
from bot.core.refusal import Refusal
from bot.features.daily.rules.board import DailyBoard
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service import threads
from bot.features.daily.text import threads as words
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.service import locks
from bot.gateway import permissions
from bot.gateway.delivery import send_once
from bot.gateway.permissions import TO_DISCUSS
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Screen, link
from bot.gateway.sweeper import end_of_pause
from bot.gateway.threads import NOT_ALLOWED, fetch_thread, let_in, open_private
from cogs.daily import ids
from cogs.locks import solving

# Presses on one lock take turns. Otherwise two could each create a thread, or interfere while
# adding a player, which may switch the thread's invitations on for a moment.
_OPENING = WeakValueDictionary[tuple[int, int], asyncio.Lock]()


def discussion_channel(reply: Reply, board: LockBoard) -> discord.TextChannel | None:
    """Where a lock's thread goes: the daily post's channel, or else this one. None if it cannot."""
    guild = reply.bot.get_guild(reply.who.guild_id or 0)
    progress = board.progress if isinstance(board, DailyBoard) else None
    if not (guild and progress):
        return None
    channel = guild.get_channel(progress.post_channel_id or reply.who.place.channel_id)
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None  # no other kind has private threads
    is_allowed = not permissions.missing(channel.permissions_for(guild.me), TO_DISCUSS)
    return channel if is_allowed and reply.allowed_in(channel).view_channel else None


@ids.discuss.handler
async def discuss(reply: Reply, puzzle_id: int) -> None:
    attempt = await locks.finished_attempt(reply.app, reply.who, puzzle_id)
    if (
        channel := discussion_channel(reply, await solving.current_board(reply, puzzle_id))
    ) is None:
        raise Refusal(DailyFault.NO_DISCUSSION)
    try:
        async with _OPENING.setdefault((channel.guild.id, puzzle_id), asyncio.Lock()):
            thread = await _discussion(reply, channel, attempt)
            is_in = await _add(thread, reply.interaction.user)
    except discord.RateLimited as pause:
        when = end_of_pause(pause, reply.app.now())
        raise Refusal(DailyFault.THREADS_SLOWED, when=when) from None
    except discord.HTTPException as refused:
        if refused.status not in (400, 403):
            raise
        raise Refusal(DailyFault.DISCUSSION_CLOSED) from None
    if not is_in:
        need = reply.say("I need **Manage Threads** to add you to the discussion. Ask an admin.")
        await reply.private(Screen(need, accent=Accent.WARNING))
        return
    open_thread = link(reply.say("Open thread"), thread.jump_url)
    await reply.private(Screen(reply.say(words.ADDED), [open_thread]))


async def _add(thread: discord.Thread, solver: discord.abc.Snowflake) -> bool:
    """Adds a player to the thread. False if the bot lacks a permission for that."""
    if thread.archived:
        await thread.edit(archived=False)
    try:
        await let_in(thread, solver)
    except discord.Forbidden as refused:
        if thread.locked or refused.code not in NOT_ALLOWED:
            raise
        return False
    return True


async def _discussion(
    reply: Reply, channel: discord.TextChannel, attempt: Attempt
) -> discord.Thread:
    """Fetches the lock's thread, or creates it."""
    app, guild = reply.app, channel.guild
    if thread_id := await threads.discussion(app, guild.id, attempt.puzzle_id):
        with suppress(discord.NotFound):
            return await fetch_thread(reply.bot, guild, thread_id)
    say = await reply.server_language()
    thread = _made_before_a_crash(channel, attempt) or await open_private(
        channel, words.discussion_name(attempt, say)
    )
    await send_once(reply.bot, thread.id, f"talk:{thread.id}", Screen(words.welcome(attempt, say)))
    await threads.note_discussion(app, guild.id, attempt.puzzle_id, thread.id)
    return thread


def _made_before_a_crash(channel: discord.TextChannel, attempt: Attempt) -> discord.Thread | None:
    """Finds a thread that was created but never stored, by its name in any language."""
    names = {words.discussion_name(attempt, say) for say in LANGUAGES.values()}
    ours = (t for t in channel.threads if t.is_private() and t.owner_id == channel.guild.me.id)
    return next((thread for thread in ours if thread.name in names), None)
