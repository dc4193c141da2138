"""A thread's card in the channel, which follows the games that are played there."""

from contextlib import suppress

import discord

from bot.client import Codebreaker
from bot.rules.match.game import Game
from bot.rules.time import Instant
from bot.services import refereeing
from cogs.ui.delivery import redraw
from cogs.ui.match_public import card_screen


async def redraw_card(bot: Codebreaker, game: Game, thread_at: Instant | None = None) -> None:
    venue = game.venue
    if card_id := venue.card_id or venue.thread_id:  # a thread takes its card's id
        screen = card_screen(await refereeing.headline(bot.install, game), thread_at)
        with suppress(discord.NotFound, discord.Forbidden):
            await redraw(bot, venue.channel_id, card_id, screen)
