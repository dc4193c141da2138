"""After a restore, reads a match's messages to learn whether it ended after the backup."""

from msgspec.structs import replace

from bot.features.matches.rules.game import Game
from bot.features.matches.service import refereeing
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.errors import unless_refused
from bot.gateway.history import control_ids, sent_since
from bot.gateway.languages import server_language
from bot.gateway.screen import Screen
from cogs.matches import ids, screens


async def check_after_restore(bot: Codebreaker, game: Game) -> None:
    """Calls the match off if Discord shows that it ended, and otherwise lets it go on.

    It tells by the buttons: a board has them only while its game is going, and a result has
    Rematch.
    """
    venue, tag, opened_at = game.venue, f":{game.match_id}", game.match.moves[0].at
    has_a_board = venue.board_id or venue.number > 1
    record = screens.board_record(game) if has_a_board else screens.card_record(game)
    record = await messages.locate(bot, replace(record, drawn_at=opened_at))
    thread_id = venue.thread_id or record.message_id or 0  # a thread takes its card's id
    shown_ids = [
        each
        async for message in sent_since(bot, thread_id, opened_at)
        for each in control_ids(message)
        if tag in each
    ]
    own = await messages.fetch(bot, record)
    is_shown_open = own is not None and any(tag in each for each in control_ids(own))
    # A card also loses its buttons when its game moves into the thread, which is no ending.
    has_lost_controls = (
        own is not None and not is_shown_open and bool(venue.board_id or not shown_ids)
    )
    # Its card may have been deleted after a game that showed its secret.
    has_no_trace = not (venue.thread_id or own or shown_ids)
    has_ended = has_no_trace or has_lost_controls or ids.rematch(game.match_id) in shown_ids
    if (
        own
        and game.is_challenge
        and not has_ended
        and ids.join(game.match_id) not in control_ids(own)
    ):
        card = screens.card_screen(game, say=await server_language(bot, venue.guild_id))
        with unless_refused():  # it was accepted after the backup, so offer it again
            await messages.edit(bot, record, Screen(*card.parts))
    await refereeing.resume_after_restore(bot.app, game.match_id, has_ended=has_ended)
