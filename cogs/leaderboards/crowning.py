"""Gives the champion's role to the week's winners, and takes back only what it gave."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.core.jobs import JobKind
from bot.core.language import phrase
from bot.core.refusal import Refusal
from bot.core.time import DAY, HOUR, Instant
from bot.features.leaderboards.rules.podiums import Crown, RoleFault
from bot.features.leaderboards.service import champions
from bot.features.leaderboards.service.champions import RoleChanges
from bot.gateway.client import Codebreaker
from bot.gateway.languages import server_language
from bot.gateway.messages import require_server
from cogs.leaderboards.champion_role import check_award, could_give, fault_in
from cogs.leaderboards.membership import look_up

log = logging.getLogger(__name__)

REASON = phrase("Champion of the week")  # for the server's audit log
# These are not retried: only choosing a role again in `/setup` cures them.
_UNTIL_SETUP = {RoleFault.ADMIN_CHANGED, RoleFault.IS_PINGED}


async def pass_role(bot: Codebreaker, guild_id: int) -> Instant | None:
    """Moves the role to the latest champions. Says when to try again, if that failed."""
    changes = await champions.role_changes(bot.app, guild_id)
    if changes.server.removed_at is not None:
        return None
    faults = [await _take(bot, guild_id, crown) for crown in changes.to_take]
    if changes.to_give and (fault := await _give_all(bot, changes)):
        log.debug("The champion's role waits in server %d: %s", guild_id, fault.name)
        # A champion who has the role from an earlier week loses it, as it may no longer be safe.
        defending = changes.given & {*changes.to_give}
        faults += [fault, *[await _take(bot, guild_id, crown) for crown in defending]]
    wants_2fa = RoleFault.NEEDS_2FA in faults
    if wants_2fa != changes.server.wants_2fa:
        await champions.note_2fa(bot.app, guild_id, is_wanted=wants_2fa)
    if {*faults} <= {None, *_UNTIL_SETUP}:
        return None
    return bot.app.now() + (DAY if wants_2fa else HOUR)


async def _take(bot: Codebreaker, guild_id: int, crown: Crown) -> RoleFault | None:
    guild = require_server(bot, guild_id)
    role = guild.get_role(crown.role_id)
    if role and (fault := await _remove(bot, role, crown.user_id)):
        await champions.give_up_on_erased(bot.app, guild_id, crown)
        return fault
    await champions.note_taken(bot.app, guild_id, crown)
    return None


async def _remove(bot: Codebreaker, role: discord.Role, user_id: int) -> RoleFault | None:
    """Takes the role off a member. It checks first, as Discord bans bots that it often refuses."""
    if not could_give(role.guild.me, role):
        return RoleFault.ABOVE_THE_BOT
    say = await server_language(bot, role.guild.id)
    try:
        with suppress(discord.NotFound):  # the member or the role has gone
            await bot.http.remove_role(role.guild.id, user_id, role.id, reason=say(REASON))
    except discord.Forbidden as refusal:
        return fault_in(refusal)
    return None


async def _give_all(bot: Codebreaker, changes: RoleChanges) -> RoleFault | None:
    try:
        await check_award(require_server(bot, changes.server.guild_id), changes.server)
        for crown in changes.to_give:
            await _give(bot, changes, crown)
    except Refusal as refusal:
        return RoleFault(refusal.reason)
    except discord.Forbidden as refusal:
        return fault_in(refusal)
    return None


async def _give(bot: Codebreaker, changes: RoleChanges, crown: Crown) -> None:
    app, guild_id = bot.app, changes.server.guild_id
    member = await look_up(bot, guild_id, crown.user_id)
    if member and member.get_role(crown.role_id) is None:
        say = await server_language(bot, guild_id)
        await champions.note_giving(app, guild_id, crown, None)
        try:
            await member.add_roles(discord.Object(crown.role_id), reason=say(REASON))
        except discord.Forbidden:
            await champions.note_taken(app, guild_id, crown)
            raise
    elif member and crown not in changes.given:
        return  # they had it before they won, so it is theirs to keep
    # Noted even for one who has left, so that they are given it if they return.
    await champions.note_giving(app, guild_id, crown, changes.week_ending)


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.CHAMPION] = partial(pass_role, bot)
