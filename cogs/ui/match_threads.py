"""Shows a match in Discord. Every step can be repeated, so a crash anywhere is mended next time."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

import discord

from bot.client import Codebreaker
from bot.render.match import public as words
from bot.rules.match.game import Game
from bot.rules.match.setup import Mode, Seat
from bot.rules.match.state import Action, Match
from bot.services import matches, refereeing
from bot.sweeper import DISCORD_TROUBLE, Blocked
from cogs.ui import match_public as screens
from cogs.ui.delivery import only, redraw, send_once
from cogs.ui.error_codes import ErrorCode
from cogs.ui.screen import Accent, Screen

A_WEEK: Final = 10080  # minutes in the sidebar: private guesses do not count as activity
WHY_NO_THREAD: dict[int, Action] = {
    ErrorCode.TOO_MANY_THREADS: Action.THREAD_LIMIT,
    ErrorCode.UNKNOWN_MESSAGE: Action.THREAD_GONE,
    ErrorCode.UNKNOWN_CHANNEL: Action.THREAD_GONE,
}


class NoThread(Exception):
    def __init__(self, why: Action) -> None:
        self.why = why


class Publisher:
    def __init__(self, bot: Codebreaker, game: Game) -> None:
        self.bot, self.game = bot, game
        self.thread: discord.Thread | None = None

    async def find_thread(self) -> None:
        venue, why = self.game.venue, Action.THREAD_CLOSED
        if venue.thread_id is None:
            return
        try:
            self.thread = await self._fetch_thread(venue.thread_id)
        except discord.NotFound:
            why = Action.THREAD_GONE
        except discord.Forbidden:
            pass
        if self.thread and self.thread.locked:
            self.thread = None
        if self.thread is None and not self.game.match.over:
            raise NoThread(why)

    async def publish(self) -> None:
        game, venue = self.game, self.game.venue
        if venue.drawn == len(game.match.moves):
            return
        if venue.thread_id is None and not game.match.called_off:
            await self._open_thread()
        if self.thread:
            await self._draw_board(self.thread)
        await self._draw_card()
        if self.thread and game.match.over:
            await self._finish(self.thread)
        await self._note(drawn=len(game.match.moves))

    async def warn(self, clock: int, seats: list[Seat]) -> None:
        game = self.game
        deadline = self.bot.install.now() + game.match.setup.pace.notice
        screen = Screen(
            words.warning(game, seats, deadline), screens.next_moves(game), accent=Accent.WARNING
        )
        pings = only(*filter(None, (game.sitters[seat].user_id for seat in seats)))
        if self.thread:
            key = f"warning:{game.match_id}:{clock}"
            await send_once(self.bot, self.thread.id, key, screen, pings=pings)

    async def _note(self, **changes: int) -> None:
        await refereeing.note(self.bot.install, self.game.match_id, changes)
        self.game = replace(self.game, venue=replace(self.game.venue, **changes))

    async def _fetch_thread(self, thread_id: int) -> discord.Thread:
        """Archived threads drop out of the cache."""
        guild = self.bot.get_guild(self.game.venue.guild_id)
        thread = (guild and guild.get_thread(thread_id)) or await self.bot.fetch_channel(thread_id)
        assert isinstance(thread, discord.Thread)
        return thread

    async def _send_first(self, channel_id: int, screen: Screen) -> int:
        """The command's reply may have been this very message."""
        game = self.game
        key, pings = screens.first_message_key(game), screens.invitation(game)
        opened_at = game.match.moves[0].at
        sent = await send_once(self.bot, channel_id, key, screen, pings=pings, replied_at=opened_at)
        return sent.id

    async def _open_thread(self) -> None:
        game, venue = self.game, self.game.venue
        try:
            card_id = venue.card_id
            if card_id is None:
                card_id = await self._send_first(venue.channel_id, screens.card_screen(game))
                await self._note(card_id=card_id)
            if game.is_challenge:
                return
            self.thread = await self._thread_on(card_id)
        except discord.HTTPException as refused:
            if refused.status not in (400, 403, 404):
                raise
            raise NoThread(WHY_NO_THREAD.get(refused.code, Action.THREAD_FORBIDDEN)) from refused
        await self._note(thread_id=self.thread.id)
        if game.match.setup.mode is Mode.DUEL:  # so that both find it in their channel list
            for user_id in filter(None, (sitter.user_id for sitter in game.sitters)):
                with suppress(*DISCORD_TROUBLE):
                    await self.thread.add_user(discord.Object(user_id))

    async def _thread_on(self, card_id: int) -> discord.Thread:
        venue = self.game.venue
        channel = self.bot.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)
        if channel.guild is None:
            raise Blocked(f"server {venue.guild_id} is out of reach")
        card = channel.get_partial_message(card_id)
        named, plain = words.thread_names(self.game)
        try:
            return await card.create_thread(name=named, auto_archive_duration=A_WEEK)
        except discord.HTTPException as refused:
            if refused.code == ErrorCode.THREAD_EXISTS:
                return await self._fetch_thread(card_id)
            if refused.code == ErrorCode.TITLE_BLOCKED:
                return await card.create_thread(name=plain, auto_archive_duration=A_WEEK)
            raise

    async def _draw_board(self, thread: discord.Thread) -> None:
        game, board_id = self.game, self.game.venue.board_id
        screen = await screens.board_screen(game)
        if board_id is None:
            if game.venue.number > 1 and game.match.called_off:
                return
            board_id = await (
                self._send_first(thread.id, screen)
                if game.venue.number > 1
                else self._send_board(thread, screen)
            )
            await self._note(board_id=board_id)
        # Even one just sent: it may be an earlier try, found again, from before the last moves.
        try:
            await self._redraw_in(thread, board_id, screen)
        except discord.NotFound as gone:
            if gone.code != ErrorCode.UNKNOWN_MESSAGE:
                raise NoThread(Action.THREAD_GONE) from gone
            await self._note(board_id=await self._send_board(thread, screen))

    async def _send_board(self, thread: discord.Thread, screen: Screen) -> int:
        """Its key names the board that it replaces, if someone deleted that."""
        key = f"board:{self.game.match_id}:{self.game.venue.board_id}"
        return (await send_once(self.bot, thread.id, key, screen)).id

    async def _redraw_in(self, thread: discord.Thread, message_id: int, screen: Screen) -> None:
        try:
            await redraw(self.bot, thread.id, message_id, screen)
        except discord.HTTPException as refused:
            if refused.code != ErrorCode.THREAD_ARCHIVED:
                raise
            await thread.edit(archived=False)
            await redraw(self.bot, thread.id, message_id, screen)

    async def _draw_card(self) -> None:
        game, venue = self.game, self.game.venue
        shown = Match(game.match.setup, game.match.moves[: venue.drawn])
        unchanged = game.is_challenge or (venue.drawn and shown.phase is game.match.phase)
        if venue.card_id and not unchanged:
            with suppress(discord.NotFound, discord.Forbidden):
                await redraw(self.bot, venue.channel_id, venue.card_id, screens.card_screen(game))

    async def _finish(self, thread: discord.Thread) -> None:
        game = self.game
        if game.match.made(Action.START):  # an unused lobby's own message says all there is
            screen = screens.result_screen(game)
            await send_once(self.bot, thread.id, f"result:{game.match_id}", screen)
        if await matches.in_thread(self.bot.install, thread.id) == game.match_id:
            with suppress(discord.Forbidden):  # some servers leave archiving to moderators
                await thread.edit(archived=True)
