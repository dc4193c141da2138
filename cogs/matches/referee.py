"""Each match's job: it enforces the deadlines, and keeps the public messages up to date."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.core.time import DAY, Instant
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.service import matches, refereeing
from bot.gateway.client import Codebreaker
from bot.gateway.languages import server_language
from cogs.matches.after_restore import check_after_restore
from cogs.matches.cards import cards
from cogs.matches.erasure import erase_names
from cogs.matches.notices import Notifier
from cogs.matches.threads import MatchThread, NoThread

KEEP_TRYING_FOR = 7 * DAY  # to show how a match ended


class Referee(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        self._erasing = WeakValueDictionary[int, asyncio.Lock]()
        bot.sweeper.handlers[JobKind.MATCH] = self.run

    async def run(self, match_id: int) -> Instant | None:
        """Takes a match's next step, and returns when its job is next due.

        Any move that it makes wakes the job again, so one step is enough.
        """
        if (game := await refereeing.find(self.app, match_id)) is None:
            return None
        deadlines = game.clocks(self.app.now())
        if game.venue.only_a_press_redraws:
            if game.venue.needs_restore_check:  # its card cannot be read, and may show the secrets
                await refereeing.resume_after_restore(self.app, match_id, has_ended=True)
            elif not await self._make_due_move(game, deadlines):
                await cards(self.bot).redraw(match_id)
            return deadlines.next_due()
        if game.venue.needs_restore_check:
            await check_after_restore(self.bot, game)
            return deadlines.now
        try:
            async with self._erasing_lock(game):
                return await self._run_in_thread(game, deadlines)
        except NoThread as lost:
            await refereeing.call_off(self.app, match_id, lost.why)
            return deadlines.next_due()

    def _erasing_lock(self, game: Game) -> AbstractAsyncContextManager[None]:
        """Lets one game at a time erase names in a thread, as each reopens and re-archives it."""
        if game.deleted_players > game.venue.names_removed and game.venue.thread_id:
            return self._erasing.setdefault(game.venue.thread_id, asyncio.Lock())
        return nullcontext()

    async def _make_due_move(self, game: Game, deadlines: Deadlines) -> bool:
        """Makes the computer's move, a forfeit or an expiry if one is due, and says if it did."""
        if game.match.computer_to_move:
            await matches.let_computer_move(self.app, game)
        elif deadlines.enforced() != game.match:
            await refereeing.apply_ruling(self.app, game.match_id, Deadlines.enforced)
        else:
            return False
        return True

    async def _run_in_thread(self, game: Game, deadlines: Deadlines) -> Instant | None:
        match = game.match
        long_over = not match.at_stake and deadlines.now > match.moves[-1].at + KEEP_TRYING_FOR
        has_names_to_remove = game.deleted_players > game.venue.names_removed
        if long_over and not has_names_to_remove:
            return None
        say = await server_language(self.bot, game.venue.guild_id)
        thread = MatchThread(self.bot, game, say)
        await thread.find_thread()  # first, so that nobody forfeits a game that is gone
        if has_names_to_remove:
            with thread.postponed.if_slowed():
                await erase_names(self.bot, game, thread.channel, say)
        if long_over:
            return await thread.archive()
        if await self._make_due_move(game, deadlines):
            return deadlines.next_due()

        await thread.publish()
        if thread.game.venue.thread_id != game.venue.thread_id:
            return deadlines.now  # opening the thread may have restarted the clocks
        next_notice = await Notifier(self.bot, thread.game, say).catch_up(deadlines)
        for clock, seats in deadlines.to_warn().items():
            await thread.warn(clock, seats)
            await refereeing.apply_ruling(
                self.app, game.match_id, partial(Deadlines.warned, clock=clock)
            )
        next_due = deadlines.next_due() if match.at_stake else await thread.archive()
        return min(filter(None, (next_notice, next_due, thread.postponed.until)), default=None)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if match_id := await matches.in_thread(self.app, event.thread_id):
            await refereeing.call_off(self.app, match_id, MoveKind.THREAD_GONE)
            self.bot.sweeper.sweep(JobKind.MATCH)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_channel_delete")
    async def check_threads(self, *_: object) -> None:
        """Looks for threads deleted with their channel or while offline, which no event names."""

        def is_known(guild_id: int, thread_id: int) -> bool:
            guild = self.bot.get_guild(guild_id)
            return bool(guild and guild.get_thread(thread_id))

        await refereeing.check_threads(self.app, self.bot.served, is_known)
        self.bot.sweeper.sweep(JobKind.MATCH)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Referee(bot))
