"""`/solve` opens none of the paster's own ranked locks, however it is dressed up."""

from itertools import permutations

import pytest

from bot.core.time import DAY
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.puzzles import prepare_puzzle
from tests.world import clues_in

RENAMED = str.maketrans("0123456789", "7304918256")
REFUSED = "yet to finish"


async def paste(person, clues):
    text = "\n".join(f"{guess} {placed} {misplaced}" for guess, (placed, misplaced) in clues)
    return await person.submit(await person.slash("solve"), text)


def dressed_up(clues, columns=None):
    columns = columns or range(len(clues[0][0]))[::-1]
    return [("".join(g[c] for c in columns).translate(RENAMED), f) for g, f in reversed(clues)]


async def test_ones_own_daily_is_refused_in_any_disguise_until_it_is_finished(world):
    board = await world.ann.slash("daily")
    clues = clues_in(board.text)
    disguises = [dressed_up(clues, columns) for columns in permutations(range(3))]
    for pasted in (*disguises, disguises[1][1:], [("012", (0, 0)), *disguises[1], *disguises[1]]):
        refusal = await paste(world.ann, pasted)
        assert REFUSED in refusal
    assert clues_in((await world.ann.press(refusal, "Today's lock")).text) == clues

    await world.ann.solve(board)
    assert "🔓" in await paste(world.ann, disguises[1])
    assert "today's lock" in await paste(world.ann, clues)


@pytest.mark.parametrize("kind", [DatedLock.DAILY, DatedLock.HARD])
async def test_one_that_they_have_yet_to_open_is_refused_while_it_could_count(world, kind):
    await world.until("2026-03-06 06:00")
    lock = await prepare_puzzle(world.app, 65, kind)
    pasted = dressed_up([(clue.guess, clue.feedback) for clue in lock.clues])
    assert REFUSED in await paste(world.bob, pasted)
    assert REFUSED in await paste(world.bob, [*pasted[1:], (lock.code, (0, 0))])
    await world.wait(DAY)
    assert "🔓" in await paste(world.bob, pasted)


async def test_two_clues_of_a_longer_lock_that_look_like_the_dailys_are_no_disguise(world):
    clues = dressed_up(clues_in((await world.ann.slash("daily")).text))
    assert REFUSED not in await paste(world.ann, [*clues[1:], ("012", (0, 0))])


@pytest.mark.parametrize("mode", ["rated", "challenge"])
async def test_ones_own_lock_is_refused_with_a_clue_swapped_for_padding(world, mode):
    if mode == "rated":
        board = await world.bob.slash("practice")
    else:
        card = await world.ann.press(await world.ann.slash("make", code="042"), "Post")
        board = await world.bob.press(card, "Play")
    clues = clues_in(board.text)
    assert len(clues) == 3
    assert REFUSED in await paste(world.bob, [*clues[1:], (clues[0][0], (3, 0))])
