"""Rations the pings with which one person asks another to play."""

from bot.rules.match.game import Game
from bot.rules.match.notices import UNANSWERED_PINGS
from bot.rules.match.setup import HOST
from bot.rules.players import Caller
from bot.rules.time import DAY
from bot.services.install import Install
from bot.storage import notices
from bot.storage.database import Transaction


async def take_ping(
    install: Install, tx: Transaction, match_id: int, asker_id: int, asked_id: int
) -> bool:
    """False if they have none left. It is kept by a hash, so deleting one's data gives no more."""
    pair, now = install.digest("invited", asker_id, asked_id), install.now()
    if await notices.unanswered(tx, pair, now - DAY) >= UNANSWERED_PINGS:
        return False
    await notices.add_invitation(tx, pair, match_id, now)
    return True


async def note_answer(install: Install, tx: Transaction, game: Game, who: Caller) -> None:
    """For whoever has just moved in this game, as it stood before."""
    if game.seat_of(who.user_id) in game.invitees:
        pair = install.digest("invited", game.sitters[HOST].user_id, who.user_id)
        await notices.answer_invitations(tx, pair)
