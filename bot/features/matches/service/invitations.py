"""Limits how often one person's invitations may ping another who does not answer."""

from bot.app.context import App
from bot.core.time import DAY
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.notices import UNANSWERED_PINGS
from bot.features.matches.rules.setup import HOST
from bot.features.matches.store import invitations


async def take_ping(app: App, tx: Transaction, match_id: int, asker_id: int, asked_id: int) -> bool:
    """Uses up one of the day's pings, or returns False if none is left.

    The pair is stored as a keyed hash, so deleting one's data does not reset the limit.
    """
    pair, now = app.digest("invited", asker_id, asked_id), app.now()
    if await invitations.unanswered(tx, pair, now - DAY) >= UNANSWERED_PINGS:
        return False
    await invitations.add(tx, pair, match_id, now)
    return True


async def note_answer(app: App, tx: Transaction, game: Game, who: Caller) -> None:
    """Resets the limit if the caller was invited. `game` is as it stood before their move."""
    if game.seat_of(who.user_id) in game.invitees:
        pair = app.digest("invited", game.participants[HOST].user_id, who.user_id)
        await invitations.mark_answered(tx, pair)
