"""A rush's locks as a mode: each move is scored in the player's run, and there is no help."""

from collections.abc import Sequence

from bot.app.context import App
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.service.modes import LockMode, LockMove, SecretLock, Turn
from bot.features.rush.rules.event import RushFault
from bot.features.rush.rules.run import RUSH
from bot.features.rush.service import playing
from bot.features.rush.store import runs


class RushMode(LockMode):
    name = RUSH
    keep_finished = runs.KEEP_FINISHED

    def title(self, attempt: Attempt, say: Language) -> str:
        return say("Rush lock")

    async def move(self, turn: Turn, before: Attempt, move: LockMove) -> LockBoard:
        return await playing.apply(turn.app, turn.tx, before, move)

    def check_help(self) -> None:
        raise Refusal(RushFault.NO_HELP)

    async def secret_locks(
        self, app: App, user_id: int, pasted: Sequence[Clue]
    ) -> list[SecretLock]:
        """Anyone's lock in a running rush, and the player's own in any disguise."""
        async with app.db.read() as tx:
            anyones, own = await runs.in_play(tx, pasted), await runs.unfinished_locks(tx, user_id)
        refusal = Refusal(RushFault.LOCK_IN_PLAY)
        return [
            *(SecretLock(puzzle, refusal) for puzzle in anyones),
            *(SecretLock(puzzle, refusal, in_disguise=True) for puzzle in own),
        ]
