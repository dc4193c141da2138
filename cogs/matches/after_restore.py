"""After a restore, asks Discord what became of a match in the time that was lost."""

from contextlib import suppress

import discord

from bot.features.matches.rules.game import Game
from bot.features.matches.service import refereeing
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import control_ids, redraw, unless_refused
from bot.gateway.history import sent_since
from bot.gateway.languages import server_language
from bot.gateway.screen import Screen
from cogs.matches import ids
from cogs.matches import public as screens


async def settle_doubt(bot: Codebreaker, game: Game) -> None:
    """Its board has controls for as long as it is going, and its result always has."""
    venue, tag = game.venue, f":{game.match_id}"
    thread_id = venue.thread_id or venue.card_id or 0  # a thread takes its card's id
    shown_ids = [
        each
        async for message in sent_since(bot, thread_id, game.match.moves[0].at)
        for each in control_ids(message)
        if tag in each
    ]
    own = await _own_message(bot, game)
    is_shown_open = own is not None and any(tag in each for each in control_ids(own))
    # A card has none of its own once its game is in the thread.
    has_gone_quiet = own is not None and not is_shown_open and bool(venue.board_id or not shown_ids)
    has_ended = has_gone_quiet or ids.rematch(game.match_id) in shown_ids
    if (
        own
        and game.is_challenge
        and not has_ended
        and ids.join(game.match_id) not in control_ids(own)
    ):
        card = screens.card_screen(game, say=await server_language(bot, venue.guild_id))
        key = screens.first_message_key(game)
        with unless_refused():  # it was accepted, and must be again
            await redraw(bot, own.channel.id, own.id, Screen(*card.parts), key=key)
    await refereeing.settle_doubt(bot.app, game.match_id, has_ended=has_ended)


async def _own_message(bot: Codebreaker, game: Game) -> discord.Message | None:
    """Its board, or before it had one its card. None if that cannot be read."""
    venue = game.venue
    where, which = (
        (venue.thread_id, venue.board_id) if venue.board_id else (venue.channel_id, venue.card_id)
    )
    with suppress(discord.NotFound, discord.Forbidden):
        if where and which:
            return await bot.get_partial_messageable(where).fetch_message(which)
    return None
