"""Whether a role may be the champion's. Winning must never be a way to gain power."""

import discord

from bot.permissions import POWERS, TO_CROWN
from bot.rules.podiums import RoleFault
from bot.rules.refusal import Refusal
from bot.rules.servers import Server
from cogs.ui import permissions
from cogs.ui.members import find_member, outranks_a_moderator, powers

MOST_NAMED = 3


def check_choice(role: discord.Role | None, admin: discord.Member) -> None:
    if not could_give(admin, role := _harmless(role)):
        raise Refusal(RoleFault.BEYOND_THE_ADMIN)
    _check_rank(role)


async def check_award(guild: discord.Guild, server: Server) -> None:
    """Roles, and the admin who chose this one, may have changed since."""
    role = _harmless(guild.get_role(server.champion_role_id or 0))
    if permissions.missing(guild.me.guild_permissions, TO_CROWN):
        raise Refusal(RoleFault.BOT_LACKS_PERMISSION)
    if not could_give(guild.me, role):
        raise Refusal(RoleFault.ABOVE_THE_BOT)
    _check_rank(role)
    admin = await find_member(guild, server.champion_set_by) if server.champion_set_by else None
    if not (admin and could_give(admin, role)):
        raise Refusal(RoleFault.ADMIN_CHANGED)


def _harmless(role: discord.Role | None) -> discord.Role:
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


def could_give(member: discord.Member, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and role < member.top_role)
