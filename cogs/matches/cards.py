"""Keeps a game's card up to date in a group, where the bot can edit it only through a press.

The last press on each card is held in memory while Discord honours it, so that a move made in a
private picker shows too. Nothing depends on that: the next press draws the card from the database.
"""

import asyncio
from contextlib import suppress
from functools import wraps
from itertools import takewhile
from typing import ParamSpec, cast

from discord.ext import commands
from msgspec import Struct, field

from bot.core.language import language_for
from bot.core.time import Instant
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.service import refereeing
from bot.features.matches.text.refusals import WORDS
from bot.gateway.client import Codebreaker
from bot.gateway.controls import Handler
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.reply import TOKEN_LIFE, Reply
from bot.gateway.screen import Accent, Screen
from cogs.matches.screens import group_card_screen

P = ParamSpec("P")


class _HeldCard(Struct):
    reply: Reply
    message_id: int
    held_at: Instant
    shown: int | None = None  # a hash of what it shows, if that is known
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Cards(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self._app = bot.app
        self._held: dict[int, _HeldCard] = {}  # by match, oldest first

    async def hold(self, reply: Reply, game: Game, message_id: int) -> None:
        """Keeps the reply that can edit a game's card, and stores the card's id if that is new."""
        now = self._app.now()
        card = self._held.pop(game.match_id, None) or _HeldCard(reply, message_id, now)
        card.reply, card.message_id, card.held_at = reply, message_id, now
        self._held[game.match_id] = card
        self._let_go()
        if game.venue.card_id is None:
            ids = {"card_id": message_id, "thread_id": game.venue.thread_id or message_id}
            await refereeing.update_venue(self._app, game.match_id, wake=False, **ids)

    async def redraw(self, match_id: int) -> None:
        """Brings a card up to date if that is possible now. If not, its next press will."""
        self._let_go()
        if (card := self._held.get(match_id)) is None:
            return
        async with card.turn:  # so that an old drawing cannot cover a newer one
            game = await refereeing.find(self._app, match_id)
            # A challenge never changes, and an edit would take the highlight off its mention.
            if not (game and game.venue.group) or game.is_challenge:
                return
            screen = await group_card_screen(game, language_for(game.venue.group.language))
            if (shown := hash(str(screen.components()))) != card.shown:
                card.shown = None  # an edit can arrive although it seems to fail
                with suppress(*DISCORD_TROUBLE):
                    await card.reply.edit_public(card.message_id, screen)
                    card.shown = shown

    def _let_go(self) -> None:
        expired = self._app.now() - TOKEN_LIFE
        for match_id, _ in [
            *takewhile(lambda held: held[1].held_at <= expired, self._held.items())
        ]:
            del self._held[match_id]


def cards(bot: Codebreaker) -> Cards:
    return cast(Cards, bot.get_cog(Cards.__name__))


def redrawing_the_card(handle: Handler[P]) -> Handler[P]:
    """Wraps a button's handler, so that a press on a group's card redraws it even if refused.

    The button's first argument must be the match's id.
    """

    @wraps(handle)
    async def press(reply: Reply, /, *args: P.args, **named: P.kwargs) -> None:
        pressed, match_id = reply.interaction.message, cast(int, args[0])
        if pressed is None or reply.is_on_a_private_message:
            return await handle(reply, *args, **named)
        game = await refereeing.find(reply.app, match_id)
        if game is None and reply.who.place.is_group:
            return await _wipe(reply, pressed.id)
        if not (game and game.venue.is_group_of(reply.who)):
            return await handle(reply, *args, **named)
        await reply.acknowledge()  # any other first answer would give up the right to edit it
        await cards(reply.bot).hold(reply, game, pressed.id)
        try:
            return await handle(reply, *args, **named)
        finally:
            await cards(reply.bot).redraw(match_id)

    return press


async def _wipe(reply: Reply, message_id: int) -> None:
    """Takes the names and buttons off a card whose game has been erased."""
    gone = (await reply.server_language())(WORDS[MatchFault.NO_SUCH_GAME])
    await reply.acknowledge()
    await reply.edit_public(message_id, Screen(gone, accent=Accent.OVER))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Cards(bot))
