"""Finding threads, making them, and adding players to private ones."""

import discord

from bot.gateway.client import Codebreaker
from bot.gateway.errors import ErrorCode

NOT_ALLOWED = (ErrorCode.MISSING_ACCESS, ErrorCode.MISSING_PERMISSIONS)


async def fetch_thread(
    bot: Codebreaker, guild: discord.Guild | None, thread_id: int
) -> discord.Thread:
    """A thread from the cache, or from Discord, since archived threads drop out of the cache."""
    thread = (guild and guild.get_thread(thread_id)) or await bot.fetch_channel(thread_id)
    assert isinstance(thread, discord.Thread)
    return thread


async def thread_on(
    bot: Codebreaker, channel: discord.TextChannel, message_id: int, name: str
) -> discord.Thread:
    """Finds or makes the thread on a message. It has the same id as the message."""
    if thread := channel.guild.get_thread(message_id):
        return thread
    try:
        return await channel.get_partial_message(message_id).create_thread(name=name)
    except discord.HTTPException as refused:
        if refused.code != ErrorCode.THREAD_EXISTS:
            raise
    return await fetch_thread(bot, channel.guild, message_id)


async def open_private(channel: discord.TextChannel, name: str) -> discord.Thread:
    return await channel.create_thread(name=name, invitable=False)


async def let_in(thread: discord.Thread, user: discord.abc.Snowflake) -> None:
    """Adds someone to a private thread that allows no invitations.

    Discord may apply that rule to the bot too, unless it has Manage Threads.
    """
    try:
        await thread.add_user(user)
    except discord.Forbidden as refused:
        if refused.code not in NOT_ALLOWED:
            raise
        await let_in_by_invitation(thread, user)
    else:
        if thread.invitable:  # an earlier try was cut short
            await thread.edit(invitable=False)


async def let_in_by_invitation(thread: discord.Thread, user: discord.abc.Snowflake) -> None:
    """Adds someone by allowing invitations for a moment. Calls for one thread must take turns."""
    await thread.edit(invitable=True)
    try:
        await thread.add_user(user)
    finally:
        await thread.edit(invitable=False)
