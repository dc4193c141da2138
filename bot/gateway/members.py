"""Asking Discord about one member, and what a member or a role can do to others."""

import discord

from bot.gateway.errors import ErrorCode
from bot.gateway.permissions import POWERS

GONE = (ErrorCode.UNKNOWN_MEMBER, ErrorCode.UNKNOWN_USER)
MODERATION = discord.Permissions(**dict.fromkeys(POWERS, True))
BY_RANK = discord.Permissions(  # each reaches only those below its holder's highest role
    administrator=True,
    kick_members=True,
    ban_members=True,
    moderate_members=True,
    manage_roles=True,
    manage_nicknames=True,
)


async def find_member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound as missing:
        if missing.code not in GONE:
            raise
    return None


def powers(role: discord.Role) -> list[str]:
    """The moderator's permissions that a role grants beyond everyone's, in any channel."""
    guild = role.guild
    granted = role.permissions & ~guild.default_role.permissions
    for channel in guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return [name for name, has in granted & MODERATION if has]


def outranks_a_moderator(role: discord.Role) -> bool:
    """Whether a role is above a human moderator's role.

    Its holder would be out of that moderator's reach, or, if a moderator too, would reach further.
    """
    wielded = BY_RANK & ~role.guild.default_role.permissions
    below = (other for other in role.guild.roles if other < role and not other.managed)
    return any((other.permissions & wielded).value for other in below)


def is_staff(member: discord.Member) -> bool:
    """Whether a member has a moderator's power in the whole server. One channel does not count."""
    extra = member.guild_permissions & ~member.guild.default_role.permissions
    return bool((extra & discord.Permissions.elevated()).value)
