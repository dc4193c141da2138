"""The daily Code Breaker, played as people play it."""

import json
from unittest.mock import patch

import pytest

from bot.core.days import ALL_TIME
from bot.core.time import DAY, HOUR, MINUTE
from bot.features.daily_pegs import store
from bot.features.daily_pegs.rules.attempt import PegsFault
from bot.features.daily_pegs.service import grading
from bot.features.daily_pegs.service.game import PegsGame
from bot.features.pegs.rules.typed_code import BadCode
from bot.features.privacy.service.privacy import export_data
from tests.daily_pegs.playing import crack, miss, peek
from tests.pegs.rules.brute_force import strike_off
from tests.tiles import codes_in


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(grading, "PATIENCE_SECONDS", 60)  # however busy the machine is


async def test_from_the_post_to_the_share(tiled):
    world, ann = tiled, tiled.ann
    await world.admin.slash("setup")
    [post] = world.posts()
    board = await ann.press(post, "Code Breaker")
    secret, opening = await peek(ann)
    assert (board.private, "Code Breaker #61" in board, "Guess 2 of 8" in board) == (True,) * 3
    assert opening in board
    for key in ("R", "O", "Undo", "1st", *secret):
        board = await ann.press(board, key)
    assert secret not in "".join(board.ids)
    result = await ann.press(board, "Submit")
    for words in ("Cracked in 2 guesses.", "Perfect play averages 4.", "Skill:", "Rank 1 of 1"):
        assert words in result
    assert (result.main, result.buttons) == (
        ["Share"],
        ["Share", "Review", "Crack the Code", "Standings"],
    )
    review = await ann.press(result, "Review")
    assert review.buttons == ["2", "Back"]
    assert "Guess 2 could be the secret" in await ann.press(review, "2")
    await ann.press(await ann.slash("pegs"), "Share")
    shared = world.public()[-1]
    assert "Code Breaker #61\nAnn · 2/8" in shared
    assert "●●●●" in shared
    assert not {*"🔴🟠🟡🟢🔵🟣"} & {*shared.text}
    assert (secret in shared, opening in shared) == (False, False)
    assert "Share" not in (await ann.in_dm.slash("pegs")).buttons
    assert "Guess 2 of 8" in await world.bob.press(shared, "Play")
    await world.wait(MINUTE)
    assert "Code Breaker: 1" in post
    assert "Nobody has solved it yet" in post
    assert ((await ann.slash("stats")).streak, world.pings()) == (0, [])


async def test_a_solved_daily_leads_to_it_and_it_works_in_a_dm(world):
    ann = world.ann.in_dm
    await ann.slash("settings", timezone="Tokyo")
    board = await ann.press(await ann.solve(), "Code Breaker")
    secret, opening = await peek(ann)
    assert BadCode.GUESSED_ALREADY in await ann.slash("guess", code=opening)
    assert "Cracked in 2" in await ann.submit(await ann.press(board, "Type"), secret.lower())
    assert "Code Breaker" not in (await ann.slash("daily")).buttons
    await world.ann.slash("practice", tier="easy")
    assert "Ann 🥇 · 2/8" in await world.bob.slash("leaderboard", board="pegs")


async def test_copies_differ_and_have_the_same_first_feedback(world):
    people = [world.join(f"Player {letter}") for letter in "ABCDEF"]
    for person in people:
        await person.slash("pegs")
    starts = [await peek(person) for person in people]
    assert len({secret for secret, _ in starts}) > 3
    assert len({strike_off(*start) for start in starts}) == 1


@pytest.mark.sql
async def test_fewer_guesses_rank_first_and_then_cheaper_choices_and_points_add_up(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    for person, kept in ((ann, 0), (bob, 3)):  # of the opening's pegs, so Bob learns little
        await person.slash("pegs")
        secret, opening = await peek(person)
        other = next(c for c in "ROYGBP" if c not in opening + secret[3])
        await person.slash("guess", code=opening[:kept] + other * (4 - kept))
        await person.slash("guess", code=secret)
    await crack(cat)
    async with world.app.db.read() as tx:
        costs = dict(map(tuple, await tx.rows("SELECT user_id, cost FROM peg_attempts")))
    assert costs[ann.id] != costs[bob.id]
    second, third = ("Ann", "Bob") if costs[ann.id] < costs[bob.id] else ("Bob", "Ann")
    board = await cat.slash("leaderboard", board="pegs")
    for line in ("1 Cat 🥇 · 2/8", f"2 {second} 🥈 · 3/8 · cost", f"3 {third} 🥉"):
        assert line in board
    await world.wait(DAY)
    await crack(cat, wrong=3)
    assert "Cat 🥇 · 290 points" in await cat.slash("leaderboard", board="pegs", period="week")
    stats = await cat.detailed_stats()
    assert "Code Breaker · 2 of 2 cracked" in stats
    assert [line.split()[-1] for line in stats.text.splitlines() if "guesses `" in line] == [
        *"1001"
    ]
    asked = await world.admin.slash("admin remove", player=cat, lock="pegs")
    assert "Code Breaker #62" in asked
    await world.admin.press(asked, "Remove")
    assert "Cat 🥇 · 160 points" in await ann.slash("leaderboard", board="pegs", period="week")


async def test_a_reply_that_cannot_wait_for_the_grade_leaves_it_to_a_job(world, monkeypatch):
    monkeypatch.setattr(grading, "FEW_WAITING", 0)
    result = await crack(world.ann, wrong=1)
    assert "Guesses that fitted the feedback:" in result
    assert "cost" not in (await world.ann.slash("leaderboard", board="pegs")).text.split("\n-#")[1]
    await world.restart(down_for=MINUTE)
    assert "3/8 · cost" in await world.ann.slash("leaderboard", board="pegs")
    assert "Skill:" in await world.ann.slash("pegs")


async def test_out_of_guesses_the_secret_waits_until_the_date_is_over_everywhere(world):
    ann = world.ann
    await ann.slash("pegs")
    secret, _ = await peek(ann)
    lost = await miss(ann, 7)
    assert "Not cracked in 8 guesses" in lost
    assert ("Review" in lost.buttons, secret in lost.words) == (False, False)
    assert secret not in json.dumps(await export_data(world.app, ann.id))
    right, wrong = [await ann.slash("guess", code=code) for code in (secret, "PPPO")]
    assert right.text.replace(secret, "PPPO") == wrong.text
    assert "Ann" not in await world.bob.slash("leaderboard", board="pegs")
    assert "✖/8" in (await ann.use(await ann.slash("pegs"), "pegs.share") and world.public()[-1])
    await world.until("2026-03-03 12:59")
    assert secret not in await ann.slash("pegs", date="#61")
    await world.wait(2 * MINUTE)
    later = await ann.slash("pegs", date="#61")
    assert secret in codes_in(later.text)
    assert "Advice" in await ann.press(later, "Review")
    assert "not cracked" in await ann.slash("archive", lock="pegs")


async def test_there_is_one_ranked_attempt_whatever_is_restarted_or_deleted(world):
    ann = world.ann
    await ann.slash("pegs")
    old = await miss(ann, 2)
    await world.restart()
    assert "Guess 4 of 8" in await ann.in_dm.slash("pegs")
    assert len((await export_data(world.app, ann.id))["daily_pegs"][0]["rows"]) == 3
    await ann.delete_data()
    assert PegsFault.NO_BOARD in await ann.use(old, "pegs.copy_last")
    assert "before deleting your data" in await crack(ann)
    assert "Ann" not in await world.bob.slash("leaderboard", board="pegs")


async def test_an_old_screen_spends_no_guess(world):
    ann = world.ann
    old = await ann.slash("pegs")
    secret, _ = await peek(ann)
    form = await ann.press(old, "Type")
    for _ in range(4):
        old = await ann.use(old, "pegs.pick:61:5")
    await miss(ann, 1)
    assert "out of date" in await ann.press(old, "Submit")
    held = await ann.submit(form, secret)
    assert ("out of date" in held, "Guess 3 of 8" in held) == (True, True)
    assert "Cracked in 3" in await ann.press(held, "Submit")


async def test_its_days_are_the_locks(world):
    ann, bob = world.ann, world.bob
    await world.admin.slash("setup")
    [post] = world.posts()
    await bob.slash("settings", timezone="Auckland")
    assert "today's puzzle" in await bob.press(post, "Code Breaker")
    await ann.slash("pegs")
    await world.until("2026-03-03 00:30")
    assert "You left this unfinished" in await ann.slash("pegs")
    await ann.slash("settings", timezone="Los Angeles")
    await world.wait(5 * HOUR)
    assert "Rank 1 of 1" in await ann.slash("guess", code=(await peek(ann))[0])
    assert "has not come yet" in await ann.slash("pegs", date="#70")


async def test_past_days_count_for_nothing(world):
    late = await crack(world.ann, date="14 February")
    assert ("Code Breaker #45" in late, "does not count" in late) == (True, True)
    assert "Guess 2 of 8" in await world.ann.press(late, "Next unsolved")
    month = await world.ann.slash("pegs", date="February")
    assert "February 2026 · Code Breaker\n-# 1 of 28 solved" in month
    assert "#33" in await world.ann.choose(month, "Open a day from 1 to 15", 33)
    assert "Code Breaker" not in await world.ann.slash("stats")
    everyone = await world.bob.slash("leaderboard", board="pegs", period="all time")
    assert "Ann" not in everyone


@pytest.mark.sql
async def test_solve_and_the_coach_are_no_way_round_it(world):
    ann = world.ann
    await ann.slash("pegs")
    secret, opening = await peek(ann)
    board = await miss(ann, 1)
    digits = str.maketrans("ROYGBP", "975310")
    paste = "\n".join(
        "{} {} {}".format(guess[::-1].translate(digits), *strike_off(secret, guess))
        for guess in codes_in(board.text)[1:4:2]
    )
    assert PegsFault.OWN_POSITION in await ann.submit(await ann.slash("solve"), paste)
    assert "solutions" in await world.bob.submit(await world.bob.slash("solve"), paste)

    game = await ann.in_dm.slash("play", solo=True, coach=True)
    async with world.app.db.write() as tx:  # as if they had started games until one had it
        stored = "".join(str("ROYGBP".index(peg)) for peg in secret)
        await tx.run("UPDATE moves SET code = ? WHERE action = 'secret'", stored)
    picker = await ann.in_dm.submit(await ann.in_dm.press(game, "Type"), opening)
    assert PegsFault.OWN_POSITION in await ann.in_dm.press(picker, "Suggest")
    await ann.submit(await ann.press(board, "Type"), secret)
    assert "Submit" in (await ann.in_dm.press(picker, "Suggest")).buttons


@pytest.mark.sql
async def test_looking_back_decodes_no_history(world):
    for _ in range(3):
        await crack(world.ann)
        await world.wait(DAY)
    with patch.object(store, "_attempt", wraps=store._attempt) as decode:
        await world.ann.slash("archive", lock="pegs")
        assert "3 of 3 cracked" in await world.ann.slash("stats")
        async with world.app.db.read() as tx:
            assert (await PegsGame().last_solved(tx, world.ann.id, ALL_TIME)).day == 63
    assert decode.call_count == 1
