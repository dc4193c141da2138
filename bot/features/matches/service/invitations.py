"""Rations the pings with which one person asks another to play."""

from bot.app.context import App
from bot.core.time import DAY
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.notices import UNANSWERED_PINGS
from bot.features.matches.rules.setup import HOST
from bot.features.matches.store import invitations


async def take_ping(app: App, tx: Transaction, match_id: int, asker_id: int, asked_id: int) -> bool:
    """False if they have none left. It is kept by a hash, so deleting one's data gives no more."""
    pair, now = app.digest("invited", asker_id, asked_id), app.now()
    if await invitations.unanswered(tx, pair, now - DAY) >= UNANSWERED_PINGS:
        return False
    await invitations.add(tx, pair, match_id, now)
    return True


async def note_answer(app: App, tx: Transaction, game: Game, who: Caller) -> None:
    """For whoever has just moved in this game, as it stood before."""
    if game.seat_of(who.user_id) in game.invitees:
        pair = app.digest("invited", game.participants[HOST].user_id, who.user_id)
        await invitations.mark_answered(tx, pair)
