"""A code typed outside a game's thread, which may be for a lock or for a game."""

from bot.rules.guesses import JUST_FINISHED, Board, Doubt, aim, obvious
from bot.rules.lock.attempt import Attempt
from bot.rules.lock.board import LockBoard
from bot.rules.match.game import Game
from bot.rules.players import Caller
from bot.rules.time import DAY
from bot.services import lock_moves
from bot.services.arrival import arrive
from bot.services.install import Install
from bot.services.lock_boards import ready
from bot.storage import matches

FINISHED_WITHIN = 3 * DAY  # or else a board left for fun has to be opened again


async def guess(install: Install, who: Caller, text: str) -> LockBoard | Game | Doubt:
    """Tries it on a lock; or gives the game that it is for, untried; or the boards in question."""
    async with install.db.write() as tx:
        player, now = await arrive(install, tx, who), install.now()
        held = await lock_moves.in_hand(tx, player, text, now)
        games = await matches.in_hand(tx, who.user_id, now - FINISHED_WITHIN, now - JUST_FINISHED)
        hand: list[Board] = [*held, *games]
        meant = obvious(text, who, hand) or aim(
            text, who, hand, await lock_moves.todays(install, tx, player, held, now), now
        )
        if not isinstance(meant, Attempt):
            return meant
        board = await lock_moves.try_code(install, tx, who, player, meant.puzzle_id, text, held)
    return await ready(install, who, player, board)
