"""Starting a rush, and the job that keeps its time and its messages."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.time import MINUTE, Instant
from bot.features.rush.rules.event import (
    EDIT_EVERY,
    TOO_LATE,
    USUAL_MINUTES,
    Overview,
    RushFault,
    State,
)
from bot.features.rush.rules.run import RunStatus
from bot.features.rush.service import stock, timekeeping
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.languages import server_language
from bot.gateway.reply import Reply, answering
from cogs.rush import private, public
from cogs.rush.publishing import check_after_restore, publish
from cogs.rush.solo_boards import SoloBoards

LOCKS_AHEAD = 5 * MINUTE  # how long before its start a rush has its first locks made


class Rushes(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        self._solo_boards = SoloBoards()
        bot.sweeper.handlers[JobKind.RUSH] = self.advance
        bot.sweeper.handlers[JobKind.RUSH_LOCKS] = partial(stock.top_up, bot.app)

    async def cog_load(self) -> None:
        await stock.keep_a_spare(self.app)

    @app_commands.command()
    @app_commands.describe(
        minutes="How long: 3 to 30 (5 if left out)",
        starts="For admins: when, such as friday 8pm (in a minute if left out)",
        weekly="For admins: repeat it each week",
        solo="Play alone, in private, at once",
    )
    async def rush(
        self,
        interaction: Interaction,
        minutes: int = USUAL_MINUTES,
        solo: bool = False,
        starts: str | None = None,
        weekly: bool = False,
    ) -> None:
        """Race everyone here through as many locks as you can."""
        async with answering(interaction) as reply:
            if reply.who.has_company and not solo:
                await public.open_here(reply, minutes, starts, weekly=weekly)
            elif starts or weekly:
                raise Refusal(RushFault.SOLO_STARTS_NOW)
            else:
                await private.start_solo(reply, minutes)

    async def advance(self, rush_id: int) -> Instant | None:
        """A rush's job: moves it on, updates its messages, and returns when it is next due."""
        app = self.app
        if (overview := await timekeeping.overview(app, rush_id)) is None:
            return None
        rush = overview.rush
        if rush.in_doubt:
            await check_after_restore(self.bot, overview, await self._language(overview))
            return app.now()
        if rush.card_id is None and not rush.ended_at and app.now() < rush.opened_at:
            return rush.opened_at
        if not rush.ended_at:
            ahead = rush.starts_at - app.now()
            if rush.state is State.WAITING and -TOO_LATE <= ahead <= LOCKS_AHEAD:
                await stock.prepare(app, rush)
                self.bot.sweeper.sweep(JobKind.RUSH_LOCKS)
            if _start_or_end(overview) <= app.now():
                await timekeeping.move_on(app, rush_id)
            overview = await timekeeping.overview(app, rush_id) or overview
        if rush.is_solo:
            if not overview.rush.ended_at:
                return overview.ends_at
            await self._solo_boards.close(rush)
            return None
        card_at = await publish(self.bot, overview, await self._language(overview))
        return min(filter(None, (card_at, self._next_due(overview))), default=None)

    async def _language(self, overview: Overview) -> Language:
        return await server_language(self.bot, overview.rush.guild_id)

    def _next_due(self, overview: Overview) -> Instant | None:
        """When to run the job again. A running rush is polled, which spares each solve a write."""
        rush, now = overview.rush, self.app.now()
        if rush.ended_at:
            return None
        if rush.state is State.RUNNING:
            return min(overview.ends_at, now + EDIT_EVERY)
        coming = (at for at in (rush.starts_at - LOCKS_AHEAD, rush.starts_at) if at > now)
        return next(coming, now + EDIT_EVERY)  # overdue, so it is waiting for its channel

    @commands.Cog.listener()
    async def on_solo_board(self, reply: Reply, status: RunStatus) -> None:
        self._solo_boards.note(reply, status)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await timekeeping.channel_gone(self.app, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await timekeeping.channel_gone(self.app, event.thread_id)


def _start_or_end(overview: Overview) -> Instant:
    return overview.ends_at if overview.rush.state is State.RUNNING else overview.rush.starts_at


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Rushes(bot))
