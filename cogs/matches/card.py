"""A thread's card in the channel, which follows the games that are played there."""

from contextlib import suppress

import discord

from bot.app import messages as records
from bot.core.language import Language
from bot.core.time import Instant
from bot.features.matches.rules.game import Game
from bot.features.matches.service import refereeing
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from cogs.matches.public import card_screen, record


async def redraw_card(
    bot: Codebreaker, game: Game, say: Language, thread_at: Instant | None = None
) -> None:
    """Each game's job draws it, so after an edit it checks that none has overtaken this one."""
    venue = game.venue
    if (card_id := venue.card_id or venue.thread_id) is None:  # a thread takes its card's id
        return
    card = await records.find(bot.app, guild_id=venue.guild_id, message_id=card_id)
    card = card or record(game, f"card:{card_id}", venue.channel_id, card_id)
    with suppress(discord.NotFound, discord.Forbidden):
        while True:
            screen = card_screen(await refereeing.headline(bot.app, game), thread_at, say=say)
            if messages.shows(bot, card, screen):
                return
            card = await messages.edit(bot, card, screen)
