"""Finding a thread again, and making the one that a message can have."""

import discord

from bot.gateway.client import Codebreaker
from bot.gateway.error_codes import ErrorCode


async def fetch_thread(
    bot: Codebreaker, guild: discord.Guild | None, thread_id: int
) -> discord.Thread:
    """Archived threads drop out of the cache."""
    thread = (guild and guild.get_thread(thread_id)) or await bot.fetch_channel(thread_id)
    assert isinstance(thread, discord.Thread)
    return thread


async def thread_on(
    bot: Codebreaker, channel: discord.TextChannel, message_id: int, name: str
) -> discord.Thread:
    """A thread takes its message's id."""
    if thread := channel.guild.get_thread(message_id):
        return thread
    try:
        return await channel.get_partial_message(message_id).create_thread(name=name)
    except discord.HTTPException as refused:
        if refused.code != ErrorCode.THREAD_EXISTS:
            raise
    return await fetch_thread(bot, channel.guild, message_id)
