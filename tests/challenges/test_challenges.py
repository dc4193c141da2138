"""Locks that players send and make, from the button to the card's last edit."""

import json

import pytest

from bot.core.allowance import MAKES_PER_HOUR
from bot.core.refusal import Denied
from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.features.challenges.rules import ChallengeFault
from bot.features.locks.rules.attempt import LockFault
from bot.features.privacy.service.privacy import export_data
from tests.world import clues_in, solution


async def send(person, seconds=40):
    solved = await person.solve(await person.slash("practice", tier="easy"), seconds=seconds)
    return solved, await person.press(solved, "Challenge")


async def take(person, card, **how):
    return await person.solve(await person.press(card, "Play"), **how)


async def test_a_card_lists_the_best_five_and_counts_for_nothing_else(world):
    solved, card = await send(world.ann)
    assert (card.private, card.buttons, "Can you beat Ann? 0:40" in card) == (False, ["Play"], True)
    assert ChallengeFault.POSTED_ALREADY in await world.ann.press(solved, "Challenge")
    assert ChallengeFault.OWN in await world.ann.press(card, "Play")
    board = await world.bob.press(card, "Play")
    assert board.private
    assert f"The code is {solution(board.text)}" in solved
    result = await world.bob.solve(board, seconds=30)
    assert ("You beat 0:40" in result, "Rank 1 of 1" in result) == (True, True)
    assert "Solved in 0:30" in await world.bob.press(card, "Play")
    assert "The time to beat was 0:40" in await take(world.cat, card, seconds=11, wrong=1)
    for place, letter in enumerate("DEFGH"):
        await take(world.join(letter * 3), card, seconds=50 + place)
    await world.wait(MINUTE)
    assert "1 Bob · 0:30\n2 Cat · 0:41 · 2 tries\n3 DDD · 0:50" in card
    assert card.text.endswith("FFF · 0:52\n-# + 2 others")
    assert (len(world.public()), world.pings()) == (1, [])
    assert "Nobody is here" in await world.bob.slash("leaderboard", period="all time")


@pytest.mark.sql
async def test_in_a_group_a_press_brings_the_card_up_to_date(world):
    _, ann, bob, cat = world.new_group(world.ann, world.bob, world.cat)
    _, card = await send(ann)
    await take(bob, card)
    await world.wait(MINUTE)
    assert "Bob" not in card
    assert (await cat.press(card, "Play")).private
    assert "1 Bob · 0:05" in card
    await world.wait(7 * DAY)
    assert ChallengeFault.CLOSED in await cat.press(card, "Play")
    assert ("Bob" in card, card.buttons) == (False, [])


async def test_it_is_edited_no_faster_than_the_post(world):
    _, card = await send(world.ann)
    await world.wait(MINUTE)
    await take(world.bob, card)
    await world.sweep()
    await take(world.cat, card)
    await world.sweep()
    assert ("Bob" in card, "Cat" in card) == (True, False)
    await world.wait(5 * SECOND)
    assert "Cat" in card


@pytest.mark.sql
async def test_after_a_week_it_closes_and_leaves_no_name_and_no_row(world):
    _, card = await send(world.ann)
    await take(world.bob, card)
    late = await world.cat.press(card, "Play")
    await world.restart(down_for=7 * DAY)
    assert (card.text, card.buttons) == ("🔐 This challenge has closed.", [])
    await world.wait(HOUR)
    assert LockFault.NO_BOARD in await world.cat.press(late, "Hint")
    async with world.app.db.read() as tx:
        for table in ("challenges", "challenge_solves", "puzzles WHERE kind = 'challenge'"):
            assert not await tx.rows(f"SELECT 1 FROM {table}")


@pytest.mark.parametrize("how", ["hidden", "barred", "deleted"])
async def test_names_come_off_it(world, how):
    async def vanish(person):
        if how == "hidden":
            await person.slash("settings", hidden=True)
        elif how == "barred":
            await world.admin.slash("admin bar", player=person)
        else:
            await person.delete_data()
        await world.wait(MINUTE)

    _, card = await send(world.ann)
    await take(world.bob, card)
    await world.wait(MINUTE)
    assert len((await export_data(world.app, world.bob.id))["challenge_solves"]) == 1
    await vanish(world.bob)
    assert ("Bob" in card, "Solved by 1 player" in card) == (False, how == "hidden")
    if how == "deleted":
        assert "before deleting your data" in await take(world.bob, card)
    await vanish(world.ann)
    assert ("Ann" in card, "Bob" in card, "closed" in card) == (False, False, how == "deleted")


@pytest.mark.sql
async def test_a_reset_clears_the_list_and_solve_refuses_ones_own_open_board(world):
    _, card = await send(world.ann)
    await take(world.bob, card)
    board = await world.cat.press(card, "Play")
    paste = "\n".join(f"{guess[::-1]} {p} {m}" for guess, (p, m) in clues_in(board.text))
    assert LockFault.OWN_LOCK_PASTED in await world.cat.submit(
        await world.cat.slash("solve"), paste
    )
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    await world.wait(MINUTE)
    assert ("Bob" in card, "Ann" in card) == (False, True)


@pytest.mark.parametrize(
    ("typed", "options", "code", "kind"),
    [
        ("0 4 2", {}, "042", "Easy"),
        ("25/10", {}, "2510", "Medium"),
        ("25.12", {}, "2512", "Repeats"),
        ("９０２１５", {}, "90215", "Expert"),
        ("731", {"tier": "hard"}, "731", "Liar"),
        ("1987", {"twist": "rule"}, "1987", "Rule"),
    ],
)
async def test_a_made_lock_has_the_chosen_code(world, typed, options, code, kind):
    made = await world.ann.slash("make", code=typed, **options)
    assert (made.private, made.buttons, kind in made) == (True, ["Post", "Another", "Print"], True)
    assert solution(made.text) == code


@pytest.mark.parametrize(
    ("code", "options", "fix"),
    [
        ("251287", {}, "51287 would work"),
        ("1111", {}, "1023 would work"),
        ("77", {}, "701 would work"),
        ("x" * 5000, {}, "012 would work"),
        ("²³⁴", {}, "012 would work"),
        ("12a3", {}, "“a”"),
        ("1234", {"tier": "easy"}, "needs 3 different digits. For this code, use tier:medium"),
        ("1234", {"twist": "repeats"}, "one of them twice. For this code, use twist:mixed"),
        ("1231", {"tier": "medium"}, "use twist:repeats"),
        ("123", {"twist": "rule"}, "use twist:liar"),
    ],
    ids=lambda value: str(value)[:12],
)
async def test_a_code_that_cannot_fit_gets_the_nearest_that_does(world, code, options, fix):
    refused = await world.ann.slash("make", code=code, **options)
    assert (refused.private, refused.buttons, fix in refused) == (True, [], True)


async def test_a_made_locks_code_stays_off_the_card_and_out_of_ids_and_logs(world, caplog):
    caplog.set_level("INFO")
    made = await world.ann.slash("make", code="90215")
    first = clues_in(made.text)
    await world.ann.press(made, "Another")
    assert (clues_in(made.text) != first, solution(made.text)) == (True, "90215")
    await world.restart()
    card = await world.ann.press(made, "Post")
    assert "Ann made this lock" in card
    board = await world.join("9 0 2 1 5").press(card, "Play")
    assert clues_in(board.text) == clues_in(made.text)
    await take(world.join("It is 90215"), card, seconds=9)
    await world.wait(MINUTE)
    assert "Solved by 1 player" in card
    assert "90215" not in json.dumps([card.words, card.ids, made.ids, board.ids, caplog.text])
    assert (await export_data(world.app, world.ann.id))["challenges"][-1]["code"] == "90215"


async def test_print_gives_a_pdf_of_two_pages_even_in_a_dm(world):
    made = await world.ann.in_dm.slash("make", code="1987")
    assert made.buttons == ["Print", "Another"]
    [file] = (await world.ann.in_dm.press(made, "Print")).handle.attachments
    pdf = await file.read()
    assert (file.filename, pdf[:5], b"/Count 2\n" in pdf) == ("crack-the-code.pdf", b"%PDF-", True)
    await world.wait(DAY)
    assert ChallengeFault.UNMADE in await world.ann.in_dm.press(made, "Another")


async def test_making_and_posting_are_limited(world):
    for _ in range(5):
        await world.ann.press(await world.ann.slash("make", code="123"), "Post")
    made = await world.ann.slash("make", code="123")
    assert ChallengeFault.POSTED_ENOUGH in await world.ann.press(made, "Post")
    for _ in range(MAKES_PER_HOUR - 6):
        world.app.makes.take(world.ann.id, world.clock.now)
    assert Denied.MADE_ENOUGH in await world.ann.press(made, "Another")
    await world.wait(HOUR)
    assert "Ann made this lock" in await world.ann.press(made, "Post")


@pytest.mark.sql
async def test_a_card_shows_no_name_that_has_the_code_or_comes_from_elsewhere(world):
    _, maker, bob = world.new_group(world.join("Sam1987"), world.bob)
    card = await maker.press(await maker.slash("make", code="1987"), "Post")
    assert "1987" not in card
    await bob.press(card, "Play")
    await world.wait(MINUTE)
    async with world.app.db.write() as tx:
        await tx.run("UPDATE group_members SET name = 'Robert' WHERE user_id = ?", bob.id)
    await world.bob.slash("guess", code="1987")
    await maker.press(card, "Play")
    assert ("Robert" in card, "Bob" in card) == (True, False)


async def test_sending_a_lock_again_cannot_reopen_its_closed_card(world):
    solved, card = await send(world.ann)
    await take(world.bob, card)
    await world.wait(7 * DAY)
    assert ChallengeFault.CLOSED in await world.ann.press(solved, "Challenge")


async def test_a_name_that_has_the_code_leaves_no_gap_in_the_list(world):
    card = await world.ann.press(await world.ann.slash("make", code="042"), "Post")
    for place, name in enumerate(("AAA", "Sam042", "BBB", "CCC", "DDD", "EEE")):
        await take(world.join(name), card, seconds=10 + place)
    await world.wait(MINUTE)
    assert "1 AAA · 0:10\n2 BBB · 0:12\n3 CCC · 0:13\n4 DDD · 0:14\n5 EEE · 0:15" in card
