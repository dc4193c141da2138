"""A thread's card in the channel, which follows the games that are played there."""

from contextlib import suppress

import discord

from bot.core.language import Language
from bot.core.time import Instant
from bot.features.matches.rules.game import Game
from bot.features.matches.service import refereeing
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import redraw
from cogs.matches.public import card_screen, first_message_key


async def redraw_card(
    bot: Codebreaker, game: Game, say: Language, thread_at: Instant | None = None
) -> None:
    """Each of its games has a job that draws it, so it checks that none has overtaken this one."""
    venue, shown = game.venue, None
    if (card_id := venue.card_id or venue.thread_id) is None:  # a thread takes its card's id
        return
    with suppress(discord.NotFound, discord.Forbidden):
        while True:
            screen = card_screen(await refereeing.headline(bot.app, game), thread_at, say=say)
            if screen.parts == shown:
                return
            await redraw(bot, venue.channel_id, card_id, screen, key=first_message_key(game))
            shown = screen.parts
