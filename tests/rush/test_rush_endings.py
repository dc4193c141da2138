"""How a rush ends for each of its players, and where they can go from there."""

import pytest

from bot.core.time import MINUTE, SECOND
from tests.rush.test_rush import crack, race, running
from tests.world import clues_in, wrong_codes


async def result_of(world, *solves):
    card = await running(world)
    await race(world, card, *solves)
    await world.wait(3 * MINUTE)
    return world.public()[-1]


@pytest.mark.parametrize(("theirs", "wins"), [(0, 0), (1, 1)])
@pytest.mark.sql
async def test_a_win_needs_two_who_scored(world, theirs, wins):
    result = await result_of(world, 2, theirs)
    assert ("wins the rush" in result, "A win needs two" in result) == (wins, not wins)
    assert len(await world.column("SELECT user_id FROM wins")) == wins


async def test_equal_scores_say_who_got_there_first(world):
    rows = (await result_of(world, 1, 2, 2)).text.splitlines()[1:4]
    assert [row.partition(" · ")[2] for row in rows] == [
        "2 points · got there first",
        "2 points",
        "1 point",
    ]


@pytest.mark.parametrize("why", ["hidden", "barred"])
async def test_an_unlisted_player_is_told_why_they_have_no_place(world, why):
    card = await running(world)
    await race(world, card, 2, 1)
    if why == "hidden":
        await world.ann.slash("settings", hidden=True)
    else:
        await world.admin.slash("admin bar", player=world.ann)
    await world.wait(3 * MINUTE, sweep=False)
    ending = await world.ann.press(card, "Play")
    assert (why in ending, "place" in ending) == (True, False)


async def test_a_solo_keypad_becomes_its_result_when_the_time_is_up(world):
    board = await crack(world.ann, await world.ann.slash("rush", solo=True, minutes=3))
    daily = await world.ann.slash("daily")
    await world.wait(SECOND, sweep=False)
    await world.ann.press(daily, "Notes")
    await world.wait(3 * MINUTE)
    assert ("Time is up" in board, board.buttons) == (True, ["Again", "My run"])
    guessed = await world.ann.slash("guess", code=next(wrong_codes(daily.text)))
    assert clues_in(guessed.text) == clues_in(daily.text)

    assert "Your run" in await world.ann.press(board, "My run")
    assert (await world.ann.press(board, "Back")).buttons == ["Again", "My run"]


async def test_the_end_of_one_solo_rush_does_not_cover_the_next(world):
    board = await world.ann.slash("rush", solo=True, minutes=3)
    await world.wait(3 * MINUTE, sweep=False)
    await world.ann.press(await world.ann.press(board, "End rush"), "Again")
    await world.sweep()
    assert "Lock 1" in board


async def test_a_solo_rush_that_is_in_the_way_is_explained_and_can_be_ended(world):
    ann = world.ann
    await crack(ann, await ann.slash("rush", solo=True, minutes=30))
    board = await ann.slash("rush", solo=True, minutes=3)
    assert "Your rush of 30 minutes is still going" in board
    assert "Lock 2" in await ann.press(await ann.press(board, "End rush"), "Back")
    await ann.press(await ann.press(board, "End rush"), "End rush")
    assert "The rush is over\n1 point" in board
    assert "still going" not in await ann.slash("rush", solo=True, minutes=3)
    assert "1 solo in 30 min" in await ann.slash("stats")


async def test_a_race_cannot_be_ended_from_a_board(world):
    board = await world.ann.press(await running(world), "Play")
    assert "End rush" not in board.buttons


@pytest.mark.parametrize(("solo", "made"), [(True, [4, 7, 10]), (False, [13, 16, 19])])
@pytest.mark.sql
async def test_locks_are_made_only_as_the_leader_nears_them(world, solo, made):
    board = await world.ann.slash("rush", solo=solo, minutes=30)
    await world.wait(MINUTE)
    board = board if solo else await world.ann.press(board, "Play")
    for expected in made:
        await world.sweep()
        assert await world.column("SELECT COUNT(*) FROM rush_locks") == [expected]
        await crack(world.ann, board, 3)
    assert "Lock 10\n" in board
    assert "Medium" in board


@pytest.mark.sql
async def test_solo_rushes_that_start_together_share_their_locks_in_disguise(world):
    boards = [await each.slash("rush", solo=True) for each in (world.ann, world.bob)]
    await world.wait(MINUTE)
    await world.cat.slash("rush", solo=True)
    await world.sweep()
    seconds = await world.column("SELECT clues FROM rush_locks WHERE number = 2")
    assert (len(seconds), len({*seconds})) == (3, 2)
    anns, bobs = await crack(world.ann, boards[0]), await crack(world.bob, boards[1])
    assert clues_in(anns.text) != clues_in(bobs.text)


@pytest.mark.sql
async def test_the_winner_stays_when_the_runner_up_deletes_their_data(world):
    result = await result_of(world, 2, 1)
    await world.bob.delete_data()
    await world.wait(MINUTE)
    assert ("Ann wins" in result, "Bob" in result) == (True, False)


async def test_a_barred_player_makes_no_win_even_once_the_bar_is_lifted(world):
    await race(world, await running(world), 2, 1)
    await world.admin.slash("admin bar", player=world.bob)
    await world.wait(3 * MINUTE)
    await world.admin.slash("admin unbar", player=world.bob)
    for hidden in (True, False):  # which has the result drawn again
        await world.ann.slash("settings", hidden=hidden)
        await world.wait(MINUTE)
    assert "A win needs two" in world.public()[-1]
    assert not await world.column("SELECT user_id FROM wins")
