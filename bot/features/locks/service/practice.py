"""Practice: a fresh lock for one player, which counts only towards their best time."""

from functools import partial

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.language import Language
from bot.features.accounts.rules.players import Caller
from bot.features.locks.rules.attempt import PRACTICE, Attempt, fresh
from bot.features.locks.rules.board import LockBoard, PracticeBoard
from bot.features.locks.rules.generator import generate, lock_around
from bot.features.locks.rules.puzzle import Digits, Puzzle, Tier, Twist, Variety
from bot.features.locks.service import locks
from bot.features.locks.service.modes import LockMode, PlayerWrite
from bot.features.locks.store import attempts, puzzles


class PracticeMode(LockMode):
    name = PRACTICE
    can_be_sent = True

    def title(self, attempt: Attempt, say: Language) -> str:
        return say("Practice lock")

    async def board(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        bests = await attempts.practice_bests(write.tx, write.who.user_id) if attempt.over else {}
        return PracticeBoard(attempt, write.now, best=bests.get(attempt.puzzle.variety))

    async def finish(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        await attempts.note_practice(write.tx, write.who.user_id, attempt.puzzle_id)
        return await self.board(write, attempt)


async def make_lock(app: App, who: Caller, variety: Variety, code: Digits | None = None) -> Puzzle:
    """A new lock, around this code or a random one. A player makes one slow lock at a time."""
    is_slow = variety is Tier.EXPERT or isinstance(variety, Twist)
    lane, asker = (Lane.SLOW, who.user_id) if is_slow else (Lane.QUICK, None)
    make = partial(lock_around, code) if code else generate
    return await app.think(make, variety, app.rng, lane=lane, user_id=asker)


async def practise(app: App, who: Caller, variety: Variety) -> LockBoard:
    app.starts.take(who.user_id, app.now())
    puzzle = await make_lock(app, who, variety)

    async def begin(write: PlayerWrite) -> LockBoard:
        attempt = fresh(app.new_id(), puzzle, PRACTICE, write.now)
        await puzzles.add(write.tx, attempt.puzzle_id, puzzle, PRACTICE)
        await attempts.save(write.tx, who.user_id, attempt)
        return PracticeBoard(attempt, write.now)

    return await locks.board_from(app, who, begin)
