"""Shows a match in a thread. Each step is safe to repeat, so the next run mends a crash."""

from contextlib import suppress
from typing import Any, Final

import discord
from msgspec.structs import replace

from bot.app import messages as records
from bot.core.language import Language
from bot.core.messages import Message
from bot.core.time import DAY, Instant
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.notices import Occasion, Topic
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import Match, MoveKind
from bot.features.matches.service import matches, refereeing
from bot.features.matches.text import public as words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.errors import ErrorCode, unless_refused
from bot.gateway.screen import Screen
from bot.gateway.sweeper import Postponed, end_of_pause
from bot.gateway.threads import fetch_thread
from cogs.matches import screens
from cogs.matches.notices import Notifier

A_WEEK: Final = 10080  # minutes until auto-archiving: private guesses do not count as activity
OPEN_AFTERWARDS = DAY  # a finished game's thread stays open, for Rematch and Review
WHY_NO_THREAD: dict[int, MoveKind] = {
    ErrorCode.TOO_MANY_THREADS: MoveKind.THREAD_LIMIT,
    ErrorCode.UNKNOWN_MESSAGE: MoveKind.THREAD_GONE,
    ErrorCode.UNKNOWN_CHANNEL: MoveKind.THREAD_GONE,
}


class NoThread(Exception):
    """A match has no thread to be played in, and must be called off."""

    def __init__(self, why: MoveKind) -> None:
        self.why = why


class MatchThread:
    def __init__(self, bot: Codebreaker, game: Game, say: Language) -> None:
        self.bot, self.game, self.say = bot, game, say
        self.channel: discord.Thread | None = None
        self.postponed = Postponed(bot.app.now)

    async def find_thread(self) -> None:
        """Sets `channel`. Raises `NoThread` if an open match's thread is gone or locked."""
        venue, why = self.game.venue, MoveKind.THREAD_CLOSED
        if venue.thread_id is None:
            return
        try:
            self.channel = await self._fetch_thread(venue.thread_id)
        except discord.NotFound:
            why = MoveKind.THREAD_GONE
        except discord.Forbidden:
            pass
        if self.channel and self.channel.locked:
            self.channel = None
        if self.channel is None and self.game.match.at_stake:
            raise NoThread(why)

    async def publish(self) -> None:
        """Opens the thread if need be, and brings the board, card and result up to date."""
        game, venue = self.game, self.game.venue
        if venue.moves_shown == len(game.match.moves):
            if self.channel and game.match.at_stake:  # downtime moves the deadline on its board
                await self._draw_board(self.channel)
            return
        if venue.thread_id is None and not game.match.called_off:
            await self._open_thread()
        if self.channel:
            await self._draw_board(self.channel)
        with self.postponed.if_slowed():
            if not game.is_challenge:
                await redraw_card(self.bot, self.game, self.say)
        if self.channel:
            await self._draw_result()
            await self._add_players(self.channel)
        if not self.postponed.until:
            await self._update_venue(moves_shown=len(game.match.moves))

    async def archive(self) -> Instant | None:
        """Archives the thread after its last game has ended, or returns when to try again."""
        game, app = self.game, self.bot.app
        if self.postponed.until:
            return self.postponed.until
        if not self.channel or await matches.in_thread(app, self.channel.id) != game.match_id:
            return None
        has_results = game.match.made(MoveKind.START) or game.venue.number > 1
        closes_at = game.match.moves[-1].at + OPEN_AFTERWARDS
        if has_results and any(s.user_id for s in game.participants) and app.now() < closes_at:
            return closes_at
        with unless_refused():  # it is archived already, or that is left to moderators
            await self.channel.edit(archived=True)
        return None

    async def warn(self, clock: int, seats: list[Seat]) -> None:
        """Sends these seats their last warning."""
        game, say = self.game, self.say
        deadline = self.bot.app.now() + game.match.setup.pace.last_warning
        if self.channel:
            topic, text = Topic(Occasion.WARNING, clock), words.warning(game, seats, deadline, say)
            await Notifier(self.bot, game, say).send(topic, seats, text)

    @property
    def _shown(self) -> Match:
        """The match as Discord was last known to show it."""
        return Match(self.game.match.setup, self.game.match.moves[: self.game.venue.moves_shown])

    async def _update_venue(self, **changes: Any) -> None:
        await refereeing.update_venue(self.bot.app, self.game.match_id, **changes)
        self.game = replace(self.game, venue=replace(self.game.venue, **changes))

    async def _fetch_thread(self, thread_id: int) -> discord.Thread:
        guild = self.bot.get_guild(self.game.venue.guild_id or 0)
        return await fetch_thread(self.bot, guild, thread_id)

    async def _post(self, message: Message, screen: Screen) -> Message:
        """Posts a message once. The game's first may have gone already, as the command's reply."""
        game = self.game
        is_first = message.key == screens.card_record(game).key
        replied_at = game.match.moves[0].at if is_first else None
        message, pings = await messages.stored(self.bot, message), screens.invitation(game)
        return await messages.post(self.bot, message, screen, pings, replied_at=replied_at)

    async def _open_thread(self) -> None:
        game, venue = self.game, self.game.venue
        try:
            if venue.card_id is None:
                screen = screens.card_screen(game, say=self.say)
                card = await self._post(screens.card_record(game), screen)
                await self._update_venue(card_id=card.message_id)
            if game.is_challenge:
                return
            self.channel = await self._thread_on(self.game.venue.card_id or 0)
        except discord.RateLimited as pause:
            thread_at = end_of_pause(pause, self.bot.app.now())
            if not game.is_challenge:
                with self.postponed.if_slowed():
                    await redraw_card(self.bot, self.game, self.say, thread_at)
            raise
        except discord.HTTPException as refused:
            if refused.status not in (400, 403, 404):
                raise
            raise NoThread(WHY_NO_THREAD.get(refused.code, MoveKind.THREAD_FORBIDDEN)) from refused
        await refereeing.apply_ruling(self.bot.app, game.match_id, Deadlines.thread_opened)
        await self._update_venue(thread_id=self.channel.id)

    async def _add_players(self, thread: discord.Thread) -> None:
        """Adds the players to the thread.

        It is then in their channel list, and they can press its buttons once it is archived.
        """
        game, shown = self.game, self._shown
        # A challenger was shown before there was a thread, and by the end some may have left it.
        everyone = game.with_match(shown).is_challenge or (
            shown.at_stake and not game.match.at_stake
        )
        for seat in game.match.players:
            if (user_id := game.participants[seat].user_id) and (
                everyone or seat not in shown.players
            ):
                with unless_refused():  # such as for someone who has left the server
                    await thread.add_user(discord.Object(user_id))

    async def _thread_on(self, card_id: int) -> discord.Thread:
        """Creates the thread on a card, or finds the one that it has."""
        venue = self.game.venue
        messages.require_server(self.bot, venue.guild_id)
        channel = self.bot.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)
        card = channel.get_partial_message(card_id)
        named, plain = words.thread_names(self.game, self.say)
        try:
            return await card.create_thread(name=named, auto_archive_duration=A_WEEK)
        except discord.HTTPException as refused:
            if refused.code == ErrorCode.THREAD_EXISTS:
                return await self._fetch_thread(card_id)
            if refused.status not in (400, 403) or refused.code in WHY_NO_THREAD:
                raise
        # AutoMod and Discovery each refuse some names, with various codes. Any other cause recurs.
        return await card.create_thread(name=plain, auto_archive_duration=A_WEEK)

    async def _draw_board(self, thread: discord.Thread) -> None:
        game, venue = self.game, self.game.venue
        if venue.board_id is None and venue.number > 1 and game.match.called_off:
            return
        screen = await screens.board_screen(game, self.say)
        board = await self._post(screens.board_record(game), screen)
        if board.message_id != venue.board_id:
            await self._update_venue(board_id=board.message_id)
        if game.is_challenge:
            return
        try:
            with self.postponed.if_slowed():
                await messages.edit(self.bot, board, screen)
        except discord.NotFound as gone:
            if gone.code != ErrorCode.UNKNOWN_MESSAGE:
                raise NoThread(MoveKind.THREAD_GONE) from gone
            key, opened_at = f"board:{game.match_id}:{board.message_id}", game.match.moves[0].at
            board = await messages.repost(self.bot, board, key, screen, since=opened_at)
            await self._update_venue(board_id=board.message_id)
            await messages.edit(self.bot, board, screen)

    async def _draw_result(self) -> None:
        """Posts the result. One that came early is edited at the end, to show the last secret."""
        game, match = self.game, self.game.match
        is_quiet = match.called_off and match.called_off.action is MoveKind.LAPSE
        if match.at_stake or is_quiet or not match.made(MoveKind.START):  # its board says all
            return
        screen = screens.result_screen(game, self.say)
        result = await self._post(screens.result_record(game), screen)
        if match.over:
            with unless_refused(), self.postponed.if_slowed():
                await messages.edit(self.bot, result, screen)


async def redraw_card(
    bot: Codebreaker, game: Game, say: Language, thread_at: Instant | None = None
) -> None:
    """Edits a thread's card to show its newest game.

    The jobs of several games share the card, so it checks again after each edit.
    """
    venue = game.venue
    if (card_id := venue.card_id or venue.thread_id) is None:  # a thread takes its card's id
        return
    card = await records.find(bot.app, guild_id=venue.guild_id, message_id=card_id)
    card = card or screens.record(game, f"card:{card_id}", venue.channel_id, card_id)
    with suppress(discord.NotFound, discord.Forbidden):
        while True:
            screen = screens.card_screen(
                await refereeing.game_on_card(bot.app, game), thread_at, say=say
            )
            if messages.shows(bot, card, screen):
                return
            card = await messages.edit(bot, card, screen)
