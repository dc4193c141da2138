"""`/guess` outside a thread goes to the board meant, and never costs a ranked try by accident."""

import re

import pytest

from bot.core.time import HOUR, MINUTE, SECOND
from tests.matches.table import Table
from tests.world import solution, wrong_codes


async def dailies(world):
    """The tries of each daily that has been opened."""
    async with world.app.db.read() as tx:
        return await tx.column("SELECT tries FROM attempts WHERE puzzle_id < 9999")


@pytest.fixture
async def friday(world):
    """When the daily has four digits."""
    await world.until("2026-03-06 12:00")


async def bulls_and_cows(world):
    await world.wait(SECOND)
    return await Table.duel(world, secrets=("4567", "8901"), variant="bulls and cows")


@pytest.mark.parametrize("text", ["hello", "RBRY", "12", "112", "1234", "x" * 999])
async def test_what_is_no_code_for_the_daily_does_not_open_it(world, text):
    assert not (await world.ann.slash("guess", code=text)).buttons
    assert await dailies(world) == []


async def test_colours_in_a_dm_go_to_the_duel(world):
    table = await Table.duel(world)
    assert "2 well placed" in await world.ann.in_dm.slash("guess", code="GGRR")
    assert "G G R R" in table.spoken
    assert await dailies(world) == []


@pytest.mark.usefixtures("friday")
async def test_digits_in_the_channel_go_to_bulls_and_cows(world):
    await bulls_and_cows(world)
    assert "2 misplaced" in await world.ann.slash("guess", code="0123")
    assert await dailies(world) == []


@pytest.mark.usefixtures("friday")
@pytest.mark.parametrize(("label", "words"), [(0, "Cracked in"), (1, "Not 8901")])
async def test_a_code_that_fits_a_lock_and_a_game_is_asked_about(world, label, words):
    await world.ann.slash("daily")
    await bulls_and_cows(world)
    asked = await world.ann.slash("guess", code="`8 9 0 1`")
    assert (asked.buttons, asked.main) == (["Duel: Ann vs Bob, guess 1", "Crack the Code #65"], [])
    assert not [each for each in asked.ids if "8901" in each]
    assert await dailies(world) == ["[]"]
    await world.restart()
    assert words in await world.ann.press(asked, asked.buttons[label])


@pytest.mark.usefixtures("friday")
async def test_a_secret_typed_as_a_guess_opens_nothing(world):
    await Table.duel(world, secrets=(), variant="bulls and cows")
    assert (await world.ann.slash("guess", code="0123")).buttons == ["Crack the Code #65"]
    assert await dailies(world) == []


async def test_a_practice_lock_is_still_in_hand_after_midnight(world):
    await world.until("2026-03-02 23:57")
    board = await world.ann.slash("practice")
    await world.wait(4 * MINUTE)
    assert "Solved in 4:00" in await world.ann.slash("guess", code=solution(board.text))
    assert await dailies(world) == []


async def test_the_code_that_give_up_revealed_goes_nowhere_else(world):
    await world.ann.slash("daily")
    await world.wait(SECOND)
    board = await world.ann.slash("practice")
    code, other = solution(board.text), next(wrong_codes(board.text))
    await world.ann.press(await world.ann.press(board, "Give up"), "Give up")
    assert "Your code has not been tried" in await world.ann.slash("guess", code=other)
    await world.wait(HOUR)
    assert f"The code was {code}" in await world.ann.slash("guess", code=code)
    assert await dailies(world) == ["[]"]


async def test_a_slip_on_one_lock_is_no_try_on_another(world):
    daily = await world.ann.slash("daily")
    await world.wait(9 * SECOND)
    await world.ann.slash("practice", tier="hard")
    asked = await world.ann.slash("guess", code=solution(daily.text))
    assert f"Is `{solution(daily.text)}` for Crack the Code #61?" in asked.text
    assert await dailies(world) == ["[]"]
    assert (await world.ann.press(asked, "Crack the Code #61")).streak == 1


@pytest.mark.parametrize(
    ("tiers", "asks"),
    [
        (["hard"], "Is `012` for Crack the Code #61?"),
        (["easy", "hard"], "Which board is `012` for?"),
    ],
)
async def test_a_code_that_misfits_the_last_board_is_asked_about(world, tiers, asks):
    for tier in tiers:
        await world.wait(SECOND)
        await world.ann.slash("practice", tier=tier)
    asked = await world.ann.slash("guess", code="012")
    question, note = asked.text.splitlines()
    assert question == asks
    assert len(asked.buttons) == len(tiers)
    assert re.fullmatch(
        r"-# Your code has not been tried yet\. It does not fit Practice lock\D+\d{4}…, "
        r"which you used last\.",
        note,
    )


async def test_a_slow_duel_does_not_get_in_the_way_of_the_daily(world):
    board = await world.ann.slash("daily")
    await Table.duel(world)
    await world.wait(MINUTE)
    await world.ann.slash("daily")
    assert "repeats the digit" in await world.ann.slash("guess", code="112")
    assert "0 well placed" in await world.ann.slash("guess", code="RBRY")
    assert (await world.ann.solve(await world.ann.press(board, "1st"))).streak == 1


@pytest.mark.usefixtures("friday")
@pytest.mark.sql
async def test_a_game_in_another_server_takes_no_guess_and_charges_nothing(world):
    guild, channel, _ = world.new_server()
    await bulls_and_cows(world)
    elsewhere = world.join(world.ann, guild, channel)
    assert (await elsewhere.slash("guess", code="0123")).buttons == ["Crack the Code #65"]
    assert await dailies(world) == []


@pytest.mark.usefixtures("friday")
@pytest.mark.parametrize("is_opened", [False, True])
async def test_a_guess_for_a_game_that_has_just_ended_is_no_try_on_the_daily(world, is_opened):
    if is_opened:
        await world.ann.slash("daily")
    table = await bulls_and_cows(world)
    await world.wait(HOUR)
    await world.bob.press(await world.bob.press(table.board, "Resign"), "Resign")
    assert "Your code has not been tried" in await world.ann.slash("guess", code="0123")
    assert await dailies(world) == ["[]"] * is_opened
    await world.wait(11 * MINUTE)
    assert "#65" in await world.ann.slash("guess", code="0123")


async def test_opening_a_picker_is_using_that_game(world):
    older = await Table.duel(world)
    await world.wait(SECOND)
    await Table.duel(world, second=world.cat)
    await world.wait(SECOND)
    await world.ann.press(older.board, "Guess")
    await world.ann.slash("guess", code="OOYY")
    assert "O O Y Y" in older.spoken


async def test_reading_a_walkthrough_is_using_that_lock(world):
    await world.ann.slash("daily")
    board = await world.ann.slash("practice")
    other = next(wrong_codes(board.text))
    await world.ann.press(await world.ann.press(board, "Give up"), "Give up")
    await world.wait(HOUR)
    await world.ann.press(board, "Walkthrough")
    assert "Your code has not been tried" in await world.ann.slash("guess", code=other)


@pytest.mark.parametrize("clues", ["open"])
async def test_with_open_clues_the_chosen_daily_takes_the_code_at_once(world):
    await world.admin.slash("setup")
    await world.ann.slash("practice", tier="hard")
    asked = await world.ann.slash("guess", code=solution(world.posts()[0].text))
    assert "Solved · 1 try" in await world.ann.press(asked, "Crack the Code #61")


async def test_colours_with_no_game_open_are_not_taken_for_a_locks_code(world):
    assert "/games" in await world.ann.slash("guess", code="RBRY")
    assert "not a digit" in await world.ann.slash("guess", code="abc")
