"""A feature adds a kind of lock with a mode and a frame, and no edit to the locks."""

import pytest
from msgspec.structs import replace

from bot.app.feature import Feature
from bot.core.refusal import Refusal
from bot.features.locks.rules.attempt import LockFault, fresh
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.service import pasted_locks
from bot.features.locks.service.modes import LockMode, SecretLock
from bot.features.locks.store import attempts, puzzles
from bot.gateway.reply import Reply
from bot.gateway.screen import Screen
from cogs.locks.screens import Frame, frame_of
from tests.locks.rules.samples import EXAMPLE


class LessonBoard(LockBoard):
    pass


class LessonMode(LockMode):
    name = "lesson"

    def __init__(self):
        self.finished = []

    def title(self, attempt, say):
        return "Lesson"

    async def board(self, write, attempt):
        return LessonBoard(attempt, write.now)

    async def finish(self, write, attempt):
        self.finished.append(len(attempt.tries))
        return await super().finish(write, attempt)

    async def secret_locks(self, app, user_id, pasted):
        return [SecretLock(EXAMPLE, Refusal(LockFault.NOT_SOLVED))]


@frame_of.register
def frame(board: LessonBoard, reply: Reply):
    return Screen("Lesson learnt") if board.attempt.over else Frame("Lesson one")


@pytest.fixture
def lesson():
    return LessonMode()


@pytest.fixture
def app(app, lesson):
    return replace(app, features=[*app.features, Feature(extensions=[lesson])])


@pytest.mark.sql
async def test_its_lock_is_played_under_its_own_heading_and_finished_once(world, lesson):
    await world.ann.slash("practice")  # which makes her a player
    attempt = fresh(world.app.new_id(), EXAMPLE, lesson.name, world.app.now() + 1)
    async with world.app.db.write() as tx:
        await puzzles.add(tx, attempt.puzzle_id, EXAMPLE, lesson.name)
        await attempts.save(tx, world.ann.id, attempt)

    board = await world.ann.slash("guess", code="0123")
    assert ("Lesson one" in board, "Hint" in board.buttons) == (True, True)
    for _ in range(2):
        assert "Lesson learnt" in await world.ann.slash("guess", code=EXAMPLE.code)
    assert lesson.finished == [2]


async def test_its_lock_is_kept_from_the_solver(world):
    rows = "\n".join(f"{clue.guess} {clue.placed} {clue.misplaced}" for clue in EXAMPLE.clues)
    with pytest.raises(Refusal) as refused:
        await pasted_locks.solve(world.app, rows, world.ann.id)
    assert refused.value.reason is LockFault.NOT_SOLVED
