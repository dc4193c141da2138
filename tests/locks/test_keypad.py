"""The lock's board: its keys, its notes, and hints that go onto it."""

import asyncio
import threading

import pytest

from bot.core.time import SECOND
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.opening import open_lock
from bot.features.locks.rules import attempt as rules
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.puzzle import Clue, Puzzle, Tier
from bot.features.locks.service import locks
from bot.features.locks.store import puzzles
from tests.loopback import walk
from tests.world import clues_in, plain, solution


@pytest.fixture
async def board(world):
    """Its code is 4502."""
    clues = (Clue("1396", 0, 0), Clue("3972", 1, 0), Clue("1754", 0, 2), Clue("1503", 2, 0))
    async with world.app.db.write() as tx:
        await puzzles.add(tx, 61, Puzzle(Tier.MEDIUM, "4502", clues), DatedLock.DAILY)
    return await world.ann.slash("daily")


async def tap(world, board, labels):
    for label in labels.split():
        await world.ann.press(board, label)
    return board


async def test_a_four_digit_daily_takes_six_presses_from_the_post(world, board):
    await world.admin.slash("setup")
    board = await world.ann.use(world.posts()[0], "lock.play")
    await world.wait(9 * SECOND)
    assert (board.main, "Unlock" in board.buttons) == (["1st"], False)
    assert (await tap(world, board, "4 5 0 2")).main == ["Unlock"]
    assert "Solved in 0:09 · 1 try" in await world.ann.use(board, "lock.unlock")


@pytest.mark.parametrize(
    ("presses", "dial", "main"),
    [
        ("3rd 0", "??0?", "1st"),
        ("3rd 0 4 5", "450?", "4th"),
        ("4 4", "4???", "2nd"),
        ("4 5 ⌫", "4???", "2nd"),
        ("⌫", "????", "1st"),
        ("4 5 0 1st ⌫", "?50?", "1st"),
        ("4 5 3rd 4", "?54?", "1st"),
        ("4 5 0 2 9", "4502", "Unlock"),
        ("4 5 0 2 2nd", "4502", "2nd"),
        ("4 5 0 2 2nd 9", "4902", "Unlock"),
        ("4 5 0 2 1st 2", "2504", "Unlock"),
        ("4 5 0 9 Unlock 4th 2", "4502", "Unlock"),
        ("4 5 0 9 Unlock 7", "7???", "2nd"),
    ],
)
async def test_keys_fill_the_next_empty_place_or_the_one_chosen(world, board, presses, dial, main):
    await tap(world, board, presses)
    assert (board.dial, board.main) == (dial, [main])


async def test_in_text_notes_are_marked_and_said_in_words(world, board):
    await tap(world, board, "Notes 1 3 5 5 0 0 7 7 7 Done")
    marks = ["~~`1`~~", "__**`5`**__", "__**`0`**__", "~~`3`~~"]
    assert board.text.splitlines()[5].removeprefix("-# ").split()[:4] == marks
    assert "Out: 1 3 · In: 0 5" in board


async def test_the_form_shows_the_clues(world, board):
    asked = await world.ann.use(board, "lock.type")
    [above] = (part["content"] for part in walk(asked.modal) if "content" in part)
    assert clues_in(above) == clues_in(board.text)


async def test_a_wrong_try_is_explained_even_when_reopened(world, board):
    await tap(world, board, "4 2 0 5 Unlock")
    words = (
        "Not 4205. Clue 3972 says one digit is well placed. "
        "With your code, it would say one digit is misplaced."
    )
    assert words in board
    assert words in await world.ann.slash("daily")


async def test_a_past_daily_can_be_tried_again_and_leads_back_to_its_month(world):
    board = await world.ann.slash("archive", date="14 feb")
    code = solution(board.text)
    await world.ann.press(await world.ann.press(board, "Give up"), "Give up")
    await world.ann.press(board, "Try again")
    assert "just for fun" in board
    await world.wait(9 * SECOND)
    assert "Solved · 1 try" in await tap(world, board, f"{' '.join(code)} Unlock")
    assert "February 2026" in await world.ann.press(await world.ann.more(board), "Archive")
    assert "1 of 28 solved" in board


@pytest.mark.parametrize("tier", Tier)
async def test_hints_alone_lead_to_a_code_ready_to_unlock(world, tier):
    board = await world.ann.slash("practice", tier=tier)
    code = solution(board.text)
    wrong = next(digit for digit in "0123456789" if digit not in code)
    await tap(world, board, f"{wrong} {code[0]} Notes {code[1]} {wrong} {wrong} Done")
    for _ in range(80):
        if (answer := await world.ann.use(board, "lock.hint")).id != board.id:
            break
    assert LockFault.NO_MORE_HINTS in answer
    assert (board.dial, board.main) == (code, ["Unlock"])
    assert f"In: {' '.join(sorted(code))}" in board
    assert (await tap(world, board, "⌫ ⌫ Hint")).dial == code

    await world.ann.press(board, "All hints")
    while "Earlier" in board.buttons:
        await world.ann.press(board, "Earlier")
    assert "\n1. " in board
    assert "You " not in board
    await tap(world, board, "Back Unlock Walkthrough")
    assert code in board.text.splitlines()[-1]


async def test_a_mistake_is_pointed_out_first_and_dropped_once_mended(world, board):
    await tap(world, board, "Notes 4 Done Hint")
    assert "💡" in board
    assert "💡" not in await tap(world, board, "Notes 4 4 Done")
    assert "Look at 1396" in await tap(world, board, "Hint")

    await tap(world, board, "Hint Notes 5 Done Hint Hint")
    assert "crossed off 5" in board
    assert "Out: 1 3 6 9 ·" in board
    assert "crossed off" not in await world.ann.slash("daily")


async def test_a_slow_hint_holds_up_neither_the_loop_nor_a_write(app, monkeypatch):
    def slowly(*arguments):
        thinking.set()
        assert done.wait(30)
        return next_hint(*arguments)

    thinking, done, next_hint = threading.Event(), threading.Event(), rules.next_hint
    monkeypatch.setattr(rules, "next_hint", slowly)
    ann, bob = Caller(1, "Ann", None), Caller(2, "Bob", None)
    await open_lock(app, ann, DatedLock.DAILY)
    hinting = asyncio.create_task(locks.hint(app, ann, 61, presses_shown=0))
    await asyncio.to_thread(thinking.wait, 30)
    await open_lock(app, bob, DatedLock.DAILY)
    assert not hinting.done()
    done.set()
    assert len((await hinting).attempt.hints) == 1


@pytest.mark.parametrize("tier", [Tier.HARD, Tier.EXPERT])
async def test_a_whole_board_can_be_pasted_and_a_live_one_is_refused(world, board, tier):
    async def pasted(copied):
        return await world.ann.submit(await world.ann.slash("solve"), copied)

    practice = await world.ann.slash("practice", tier=tier)
    for copy in (str, plain):
        assert f"🔓 {solution(practice.text)}" in await pasted(copy(practice.text))
        assert "still playing" in await pasted(copy(board.text))
