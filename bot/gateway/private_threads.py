"""Private threads to which only the bot adds anyone."""

import discord

from bot.gateway.error_codes import ErrorCode

NOT_ALLOWED = (ErrorCode.MISSING_ACCESS, ErrorCode.MISSING_PERMISSIONS)


async def open_private(channel: discord.TextChannel, name: str) -> discord.Thread:
    return await channel.create_thread(name=name, invitable=False)


async def let_in(thread: discord.Thread, user: discord.abc.Snowflake) -> None:
    """Discord may hold even the thread's maker to "no invitations", unless it manages threads."""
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
    """Allows invitations for a moment. Two of these in one thread must take turns."""
    await thread.edit(invitable=True)
    try:
        await thread.add_user(user)
    finally:
        await thread.edit(invitable=False)
