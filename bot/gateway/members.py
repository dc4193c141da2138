"""Asking Discord about one member, and what a member or a role can do to others."""

import discord

from bot.gateway.errors import ErrorCode
from bot.gateway.permissions import POWERS

GONE = (ErrorCode.UNKNOWN_MEMBER, ErrorCode.UNKNOWN_USER)
MODERATION = discord.Permissions(**dict.fromkeys(POWERS, True))
BY_RANK = discord.Permissions(  # each reaches only those below its holder's highest role
    **dict.fromkeys(("administrator", "kick_members", "ban_members", "moderate_members"), True),
    **dict.fromkeys(("manage_roles", "manage_nicknames"), True),
)


async def find_member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound as missing:
        if missing.code not in GONE:
            raise
    return None


def powers(role: discord.Role) -> list[str]:
    """The moderator's permissions that it adds to everyone's, anywhere in its server."""
    guild = role.guild
    granted = role.permissions & ~guild.default_role.permissions
    for channel in guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return [name for name, has in granted & MODERATION if has]


def outranks_a_moderator(role: discord.Role) -> bool:
    """Then it would extend a moderator's reach, and put anyone else beyond it. Bots aside."""
    wielded = BY_RANK & ~role.guild.default_role.permissions
    below = (other for other in role.guild.roles if other < role and not other.managed)
    return any((other.permissions & wielded).value for other in below)


def is_staff(member: discord.Member) -> bool:
    """By their roles in the whole server. A power over one channel makes nobody staff."""
    extra = member.guild_permissions & ~member.guild.default_role.permissions
    return bool((extra & discord.Permissions.elevated()).value)
