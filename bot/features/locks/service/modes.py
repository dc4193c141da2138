"""What differs from one kind of lock to another.

A feature adds a mode by subclassing `LockMode` and listing an instance among its `extensions`.
Its cogs say how that mode's boards look, through `cogs.locks.screens.frame_of`.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.app.context import App
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller, Player
from bot.features.accounts.store import players
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.puzzle import Clue, Puzzle
from bot.features.locks.store import attempts

LockMove = Callable[[Attempt, Instant], Attempt]


class PlayerWrite(NamedTuple):
    """An open write transaction on behalf of one player, with all that a move in it needs."""

    app: App
    tx: Transaction
    who: Caller
    player: Player
    now: Instant

    async def save(self, before: Attempt, after: Attempt) -> None:
        """Stores a move. A beginner's solves are tallied, so that no press has to count them."""
        await attempts.save(self.tx, self.who.user_id, after)
        if self.player.is_beginner and after.solved_at and not before.solved_at:
            await players.count_solve(self.tx, self.who.user_id)


class SecretLock(NamedTuple):
    """A lock that `/solve` must not answer."""

    puzzle: Puzzle
    refusal: Refusal
    in_disguise: bool = False  # also refuse any lock of the same pattern, whatever its digits


class LockMode:
    """One kind of lock. A subclass must give `name`, `title`, and `board` or `move`."""

    name: str  # stored with each of its puzzles
    can_be_sent = False  # a solve of it can go to a channel as a challenge
    # SQL for when `/guess` still considers a finished lock: see `attempts.viewed_last`.
    keep_finished = attempts.LATELY_OR_TYPED_AGAIN

    def title(self, attempt: Attempt, say: Language) -> str:
        raise NotImplementedError

    async def board(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        """The attempt, with whatever else this mode shows beside it."""
        raise NotImplementedError

    async def move(self, write: PlayerWrite, before: Attempt, move: LockMove) -> LockBoard:
        """Makes and stores a move. On a lock that is over, it only shows the result again."""
        after = (before if before.over else move(before, write.now)).viewed(write.now)
        await write.save(before, after)
        if after.over and not before.over:
            return await self.finish(write, after)
        return await self.board(write, after)

    async def finish(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        """Called once, in the write that solves a lock or gives it up."""
        return await self.board(write, attempt)

    async def after_write(self, app: App, who: Caller, board: LockBoard) -> LockBoard:
        """Adds to a board whatever is too slow to read while other moves wait."""
        return board

    async def default_lock(self, write: PlayerWrite) -> Attempt | None:
        """The lock that `/guess` goes to if the player has none open. It may be unopened."""
        return None

    async def guess_unopened(
        self, write: PlayerWrite, puzzle_id: int, move: LockMove
    ) -> LockBoard | None:
        """Takes a `/guess` at a lock not yet opened. None if the lock is not this mode's."""
        return None

    def check_help(self) -> None:
        """Raises a refusal if the mode has no hints, giving up, walkthroughs or sharing."""

    def live_ids(self, now: Instant) -> Sequence[int]:
        """Its locks that someone could still solve on time. `/guess` always considers them."""
        return ()

    async def secret_locks(
        self, app: App, user_id: int, pasted: Sequence[Clue]
    ) -> list[SecretLock]:
        """The locks in play that this player's paste must be checked against."""
        return []


def mode_of(app: App, attempt: Attempt) -> LockMode:
    return next(mode for mode in app.extensions(LockMode) if mode.name == attempt.mode)
