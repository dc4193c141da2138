"""`/solve` does not play anyone's ranked game for them."""

import pytest

from bot.core.refusal import Refusal
from bot.core.scoring import score
from bot.features.matches.rules.moves import MatchFault
from tests.locks.test_solve_disguises import dressed_up, paste
from tests.matches.table import Table

GUESSES = ("0123", "4567", "1480", "9352")
BULLS_AND_COWS = {"variant": "bulls and cows"}


@pytest.mark.parametrize("mode", ["duel", "hosted"])
async def test_solve_refuses_the_rows_of_ones_own_board_until_it_ends(world, mode):
    bob = world.bob
    if mode == "duel":
        table = await Table.duel(world, secrets=("5821", "0369"), **BULLS_AND_COWS)
    else:
        table = await Table.round(world, bob, world.cat, mode=mode, **BULLS_AND_COWS)
        await table.slash(world.ann, "secret", "5821")
    await table.guess(bob, *GUESSES)
    rows = [(guess, score("5821", guess)) for guess in GUESSES]
    padding = ("6790", (0, 0))
    for pasted in (rows, [*rows[:2], padding], [*dressed_up(rows[1:]), padding]):
        assert MatchFault.OWN_BOARD in await paste(bob, pasted)
    assert "I read the clues as" in await paste(bob, [rows[0], padding])
    assert "I read the clues as" in await paste(world.cat, rows)
    await table.guess(bob, "5821")
    assert "I read the clues as" in await paste(bob, rows)


@pytest.mark.parametrize("first_colour", [0, 1])  # the coach counts from 0, and people from 1
async def test_two_rows_of_a_board_of_colours_are_refused(world, first_colour):
    table = await Table.duel(world, secrets=("1513", "4426"))
    guesses = ("1122", "3344", "5566", "1234", "6543")
    await table.guess(world.bob, *guesses)
    rows = [
        ([int(peg) - 1 + first_colour for peg in guess], score("1513", guess))
        for guess in guesses[:2]
    ]
    with pytest.raises(Refusal) as refused:
        await world.app.check_help(world.bob.user.id, rows)
    assert refused.value.reason is MatchFault.OWN_BOARD


async def test_a_game_that_counts_for_nothing_may_be_solved(world):
    table = await Table.round(world, world.bob, mode="coop", **BULLS_AND_COWS)
    secret, _ = await table.peek()
    await table.guess(world.bob, *GUESSES)
    rows = [(guess, score(secret, guess)) for guess in GUESSES]
    assert "I read the clues as" in await paste(world.bob, rows)
