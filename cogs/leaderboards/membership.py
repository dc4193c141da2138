"""Asks Discord, one member at a time, whether those on the leaderboards are still there."""

import asyncio
from functools import partial

import discord
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.features.leaderboards.service import membership
from bot.gateway.client import Codebreaker
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.members import find_member
from bot.gateway.messages import require_server
from bot.gateway.sweeper import JOB_SECONDS

RUN_SECONDS = JOB_SECONDS / 4  # after which a server's job gives way to the others


async def look_up(bot: Codebreaker, guild_id: int, user_id: int) -> discord.Member | None:
    """Fetches a member, and stores whether they are still in the server."""
    asked_at = bot.app.now()
    member = await find_member(require_server(bot, guild_id), user_id)
    await membership.note_answer(
        bot.app, guild_id, user_id, present=member is not None, asked_at=asked_at
    )
    return member


class Membership(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        self._one_at_a_time = asyncio.Lock()
        bot.sweeper.handlers[JobKind.SURVEY] = partial(membership.survey, bot.app)
        bot.sweeper.handlers[JobKind.LOOK_UP] = self.check_queued

    async def check_queued(self, guild_id: int) -> Instant | None:
        clock = asyncio.get_running_loop().time
        stop_at = clock() + RUN_SECONDS
        while user_id := await membership.next_to_check(self.app, guild_id):
            if clock() > stop_at:
                return self.app.now()
            try:
                # Timed, since every other server is waiting.
                async with self._one_at_a_time, asyncio.timeout(RUN_SECONDS):
                    await look_up(self.bot, guild_id, user_id)
            except DISCORD_TROUBLE:
                await membership.ask_later(self.app, guild_id, user_id)
                raise
        return None


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Membership(bot))
