"""Takes an erased player's name off all of a match that the bot can still edit."""

import re
from contextlib import suppress
from datetime import timedelta

import discord
from discord.utils import utcnow
from msgspec.structs import replace

from bot.core.language import Language
from bot.features.matches.rules.game import Game
from bot.features.matches.service import refereeing
from bot.features.matches.text import public as words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.history import control_ids, sent_since, text_of
from cogs.matches import ids, screens
from cogs.matches.notices import Notifier
from cogs.matches.threads import redraw_card

GONE_OR_FORBIDDEN = (discord.NotFound, discord.Forbidden)
JUST_BEFORE = timedelta(seconds=2)


async def erase_names(
    bot: Codebreaker, game: Game, thread: discord.Thread | None, say: Language
) -> None:
    """Redraws the card, board and result, deletes the notices, and renames the thread."""
    messages.require_channel(bot, screens.card_record(game))
    await redraw_card(bot, game, say)
    await Notifier(bot, game, say).remove_all_but_warnings()
    if thread:
        with suppress(*GONE_OR_FORBIDDEN):
            latest = await bot.fetch_channel(thread.id)  # the cache lags behind our own edits
            if was_archived := isinstance(latest, discord.Thread) and latest.archived:
                await thread.edit(archived=False)
            await _redraw_messages(bot, game, thread, say)
            await _rename_thread(bot, game, thread, say)
            if was_archived:
                await thread.edit(archived=True)
    await refereeing.update_venue(bot.app, game.match_id, names_removed=game.deleted_players)


async def _redraw_messages(
    bot: Codebreaker, game: Game, thread: discord.Thread, say: Language
) -> None:
    """Redraws the board and the result, and deletes any message that mentions the player.

    It reads the thread's history, because a result or a warning may have no record.
    """
    board = await messages.stored(bot, screens.board_record(game))
    result = await messages.stored(bot, screens.result_record(game))
    is_drawn = game.venue.moves_shown == len(game.match.moves)
    with suppress(*GONE_OR_FORBIDDEN):
        await messages.edit(
            bot, board, await screens.board_screen(game, say), keep_picture=is_drawn
        )
    seated = {str(participant.user_id) for participant in game.participants}
    async for sent in sent_since(bot, thread.id, game.match.moves[0].at):
        own_ids = [each for each in control_ids(sent) if f":{game.match_id}" in each]
        mentioned = set(re.findall(r"<@(\d+)>", text_of(sent)))
        with suppress(*GONE_OR_FORBIDDEN):
            if ids.rematch(game.match_id) in own_ids and result.message_id in (None, sent.id):
                result = replace(result, message_id=sent.id)
                await messages.edit(bot, result, screens.result_screen(game, say))
            elif own_ids and sent.id != board.message_id and mentioned - seated:
                await sent.delete()


async def _rename_thread(
    bot: Codebreaker, game: Game, thread: discord.Thread, say: Language
) -> None:
    """Renames a thread that names an erased player, and deletes Discord's line announcing it.

    The new name has no player's name at all, since Discord repeats it in lines of its own.
    """
    if game.venue.number > 1 or not words.thread_names_a_former_player(game):
        return
    _, plain = words.thread_names(game, say)
    if thread.name != plain:
        await thread.edit(name=plain)
    parent = bot.get_partial_messageable(game.venue.channel_id)
    with suppress(*GONE_OR_FORBIDDEN):
        async for line in parent.history(
            after=(thread.created_at or utcnow()) - JUST_BEFORE, limit=20
        ):
            is_about_it = line.reference and line.reference.channel_id == thread.id
            if is_about_it and line.type is discord.MessageType.thread_created:
                await line.delete()
