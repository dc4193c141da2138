"""Closes each server's weeks and months, and passes on the champion's role."""

import logging
from contextlib import suppress
from enum import Enum
from functools import partial

import discord
from discord.ext import commands

from bot.client import Codebreaker
from bot.language import phrase
from bot.rules.days import Day
from bot.rules.jobs import Kind
from bot.rules.podiums import Crown, RoleFault
from bot.rules.refusal import Refusal
from bot.rules.servers import Server
from bot.rules.time import HOUR, Instant
from bot.services import champions
from cogs.ui.champion_role import check_award, could_give
from cogs.ui.languages import server_language
from cogs.ui.members import find_member
from cogs.ui.podiums import reach, settle_podiums

log = logging.getLogger(__name__)

REASON = phrase("Champion of the week")  # for the server's audit log


class Champions(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.install = bot, bot.install
        bot.sweeper.handlers[Kind.PODIUM] = partial(settle_podiums, bot)
        bot.sweeper.handlers[Kind.CHAMPION] = self.pass_role

    async def pass_role(self, guild_id: int) -> Instant | None:
        """What an admin must mend first is tried again hourly, and `/setup` names it."""
        server, to_take, to_give, is_a_defence = await champions.succession(self.install, guild_id)
        if server.removed_at is not None:
            return None
        done = [await self._take(guild_id, crown) for crown in to_take]
        if to_give and (fault := await self._give(server, *to_give)):
            done.append(fault is RoleFault.ADMIN_CHANGED)  # `/setup` mends that, and wakes this
            if is_a_defence:  # they keep it only if they could be given it
                done.append(await self._take(guild_id, to_give[0]))
        return None if all(done) else self.install.now() + HOUR

    async def _take(self, guild_id: int, crown: Crown) -> bool:
        """The cache is asked first, since Discord bans bots that keep being refused."""
        guild = reach(self.bot, guild_id)
        role = guild.get_role(crown.role_id)
        if role is None or (could_give(guild.me, role) and await self._remove(role, crown.user_id)):
            await champions.note_taken(self.install, guild_id, crown)
            return True
        await champions.give_up_on_erased(self.install, guild_id, crown)
        return False

    async def _remove(self, role: discord.Role, user_id: int) -> bool:
        say = await server_language(self.bot, role.guild.id)
        try:
            with suppress(discord.NotFound):  # the member or the role has gone
                await self.bot.http.remove_role(role.guild.id, user_id, role.id, reason=say(REASON))
        except discord.Forbidden:
            return False
        return True

    async def _give(self, server: Server, crown: Crown, week_ending: Day) -> Enum | None:
        """Says what stood in the way."""
        guild = reach(self.bot, server.guild_id)
        say = await server_language(self.bot, guild.id)
        try:
            await check_award(guild, server)
            if member := await find_member(guild, crown.user_id):
                await champions.note_giving(self.install, guild.id, crown, None)
                if member.get_role(crown.role_id) is None:
                    await member.add_roles(discord.Object(crown.role_id), reason=say(REASON))
                await champions.note_giving(self.install, guild.id, crown, week_ending)
        except (Refusal, discord.Forbidden) as why:
            log.debug("The champion's role waits in server %d: %r", guild.id, why)
            return why.reason if isinstance(why, Refusal) else RoleFault.BOT_LACKS_PERMISSION
        return None


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Champions(bot))
