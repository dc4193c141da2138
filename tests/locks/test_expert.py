"""The five-digit lock, by each way of playing it."""

import pytest

from bot.core.time import SECOND
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.locks.rules.labels import WHEELS
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.store import puzzles
from tests.locks.rules import samples
from tests.world import clues_in, solution, wrong_codes


@pytest.fixture
async def board(world):
    opened = await world.ann.slash("practice", tier="expert")
    await world.wait(40 * SECOND)
    return opened


async def test_the_keypad_has_five_places_and_keeps_notes(world, board):
    code = solution(board.text)
    assert "Expert" in board
    assert (len(clues_in(board.text)), board.dial) == (5, "?????")
    for label in ("Notes", code[4], code[4], "Done", "5th", code[4], *code[:4]):
        await world.ann.press(board, label)
    assert f"In: {code[4]}" in board
    assert (board.dial, board.main) == (code, ["Unlock"])
    assert "Solved in 0:40 · 1 try" in await world.ann.use(board, "lock.unlock")


async def test_it_plays_on_five_wheels(world):
    await world.ann.choose(await world.ann.slash("settings"), "Locks", True)
    board = await world.ann.slash("practice", tier="expert")
    code = solution(board.text)
    await world.ann.use(await world.ann.use(board, "lock.hint"), "lock.hint")
    assert "Set all 5 digits" in await world.ann.use(board, "lock.unlock")
    for wheel, digit in zip(WHEELS, code, strict=True):
        await world.ann.choose(board, wheel, digit)
    assert f"The code is {code}" in await world.ann.use(board, "lock.unlock")


async def test_a_typed_code_needs_five_digits(world, board):
    code, wrong = solution(board.text), next(wrong_codes(board.text))
    assert "this code has 5" in await world.ann.slash("guess", code=code[:4])
    assert f"Not {wrong}." in await world.ann.slash("guess", code=wrong)
    asked = await world.ann.use(board, "lock.type")
    assert "Solved in 0:40 · 2 tries" in await world.ann.submit(asked, " ".join(code))


async def test_a_best_time_is_kept_and_next_stays_expert(world, board):
    solved = await world.ann.solve(board, seconds=0)
    assert "A personal best on expert" in solved
    assert "expert 0:40" in await world.ann.detailed_stats()
    assert len(solution((await world.ann.press(solved, "Next")).text)) == 5


async def test_a_dated_one_is_shared_without_its_code_and_charted(world):
    [puzzle] = samples.puzzles(Tier.EXPERT, 1)
    async with world.app.db.write() as tx:
        await puzzles.add(tx, 61, puzzle, DatedLock.DAILY)
    shared = await world.ann.share(await world.ann.solve(seconds=90))
    assert "in 1:30\n" in shared
    assert puzzle.code not in shared
    assert "Expert · best 1:30" in await world.ann.slash("stats")
