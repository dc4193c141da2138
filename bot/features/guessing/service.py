"""A code typed outside a game's thread, which may be for a lock or for a game."""

from bot.app.context import App
from bot.core.time import DAY
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.guessing.rules import JUST_FINISHED, Board, Doubt, aim, obvious
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.service import lock_moves
from bot.features.locks.service.lock_boards import ready
from bot.features.matches.rules.game import Game
from bot.features.matches.store import matches

FINISHED_WITHIN = 3 * DAY  # or else a board left for fun has to be opened again


async def guess(app: App, who: Caller, text: str) -> LockBoard | Game | Doubt:
    """Tries it on a lock; or gives the game that it is for, untried; or the boards in question."""
    async with app.db.write() as tx:
        player, now = await arrive(app, tx, who), app.now()
        held = await lock_moves.in_hand(tx, player, text, now)
        games = await matches.in_hand(tx, who.user_id, now - FINISHED_WITHIN, now - JUST_FINISHED)
        hand: list[Board] = [*held, *games]
        meant = obvious(text, who, hand) or aim(
            text, who, hand, await lock_moves.todays(app, tx, player, held, now), now
        )
        if not isinstance(meant, Attempt):
            return meant
        board = await lock_moves.try_code(app, tx, who, player, meant.puzzle_id, text, held)
    return await ready(app, who, player, board)
