"""Whether a role may be the champion's. Winning must never be a way to gain power."""

from contextlib import suppress

import discord

from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway import permissions
from bot.gateway.client import Codebreaker
from bot.gateway.errors import ErrorCode
from bot.gateway.members import find_member, outranks_a_moderator, powers
from bot.gateway.permissions import POWERS, TO_CROWN

MOST_NAMED = 3
GATEWAY_SECONDS = 5


def check_choice(role: discord.Role | None, admin: discord.Member) -> None:
    """Refuses a role that this admin may not choose as the champion's."""
    if not could_give(admin, role := _harmless(role)):
        raise Refusal(RoleFault.BEYOND_THE_ADMIN)
    _check_rank(role)


async def check_award(guild: discord.Guild, server: Server) -> None:
    """Refuses to give the role if it, or the admin who chose it, no longer passes the checks."""
    role = _harmless(guild.get_role(server.champion_role_id or 0))
    if role.id == server.role_id:
        raise Refusal(RoleFault.IS_PINGED)
    if permissions.missing(guild.me.guild_permissions, TO_CROWN):
        raise Refusal(RoleFault.BOT_LACKS_PERMISSION)
    if not could_give(guild.me, role):
        raise Refusal(RoleFault.ABOVE_THE_BOT)
    _check_rank(role)
    admin = await find_member(guild, server.champion_set_by) if server.champion_set_by else None
    if not (admin and could_give(admin, role)):
        raise Refusal(RoleFault.ADMIN_CHANGED)


def _harmless(role: discord.Role | None) -> discord.Role:
    """Returns the role if it can be given by hand and carries no power, or else refuses it."""
    if role is None:
        raise Refusal(RoleFault.GONE)
    if role.managed or role.is_default():
        raise Refusal(RoleFault.NOT_ASSIGNABLE)
    if carried := powers(role):
        raise Refusal(RoleFault.MODERATES, names=[POWERS[flag] for flag in carried[:MOST_NAMED]])
    return role


def _check_rank(role: discord.Role) -> None:
    if outranks_a_moderator(role):
        raise Refusal(RoleFault.OUTRANKS)


def hidden_channels(guild: discord.Guild) -> int:
    """How many channels the bot cannot see. A role could have any power in those."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


async def make_role(bot: Codebreaker, admin: discord.Member, name: str) -> discord.Role:
    """Creates a role with no permissions. Being new, it has none in any channel either."""
    guild = admin.guild
    if not admin.guild_permissions.manage_roles:
        raise Refusal(RoleFault.BEYOND_THE_ADMIN)
    if permissions.missing(guild.me.guild_permissions, TO_CROWN):
        raise Refusal(RoleFault.BOT_LACKS_PERMISSION)
    try:
        role = await guild.create_role(
            name=name, permissions=discord.Permissions.none(), colour=discord.Colour.gold()
        )
    except discord.Forbidden as refusal:
        raise Refusal(fault_in(refusal)) from None
    except discord.HTTPException as refusal:
        if refusal.code != ErrorCode.TOO_MANY_ROLES:
            raise
        raise Refusal(RoleFault.NOT_MADE) from None
    if guild.get_role(role.id) is None:  # the cache learns of it from the gateway
        with suppress(TimeoutError):
            await bot.wait_for("guild_role_create", check=role.__eq__, timeout=GATEWAY_SECONDS)
    return role


def fault_in(refusal: discord.Forbidden) -> RoleFault:
    """Why Discord refused to change a role."""
    needs_2fa = refusal.code == ErrorCode.NEEDS_2FA
    return RoleFault.NEEDS_2FA if needs_2fa else RoleFault.BOT_LACKS_PERMISSION


def could_give(member: discord.Member, role: discord.Role) -> bool:
    """Whether Discord would let this member give the role to someone."""
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and role < member.top_role)
