import logging
import re

import pytest

from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.faults import DailyFault
from bot.features.locks.rules.puzzle import Clue, Puzzle, Tier
from bot.features.locks.store import puzzles
from tests.clock import at
from tests.world import clues_in, solution, wrong_codes

WHEELS = ("1st digit", "2nd digit", "3rd digit")


@pytest.fixture
async def post(world):
    await world.admin.slash("setup")
    [post] = world.posts()
    return post


@pytest.fixture
async def code_042(app):
    clues = (Clue("682", 1, 0), Clue("614", 0, 1), Clue("206", 0, 2))
    async with app.db.write() as tx:
        await puzzles.add(tx, 61, Puzzle(Tier.EASY, "042", clues), DatedLock.DAILY)


async def test_the_post_keeps_its_clues_sealed(post):
    assert "#61" in post
    assert "Monday 2 March 2026 · Easy" in post
    assert post.buttons == ["Play", "Hard lock", "Code Breaker", "Standings", "How to play"]
    assert "3 wheels" in post.pictures[0]
    assert not clues_in(post.text)


async def test_it_plays_on_wheels_for_those_who_choose_them(world, post):
    await world.ann.choose(await world.ann.slash("settings"), "Locks", True)
    board = await world.ann.use(post, "lock.play")
    assert board.private
    assert f"<t:{world.clock.now // 1000}:R>" in board
    assert "Set all 3 digits" in await world.ann.use(board, "lock.unlock")
    for wheel, digit in zip(WHEELS, solution(board.text), strict=True):
        await world.ann.choose(board, wheel, digit)
    await world.wait(83 * SECOND)

    solved = await world.ann.use(board, "lock.unlock")

    assert solved.id == board.id
    assert "Solved in 1:23 · 1 try" in solved
    assert "Streak 1 · best 1" in solved
    assert "Rank 1 of 1" in solved
    assert f"<t:{at('2026-03-03') // 1000}:t>" in solved


async def test_a_modal_opened_before_a_restart_still_counts(world):
    board = await world.ann.slash("daily")
    modal = await world.ann.use(board, "lock.type")
    await world.restart()
    assert "Solved" in await world.ann.submit(modal, " ".join(solution(board.text)))


async def test_a_wrong_try_names_a_clue_that_it_contradicts(world):
    board = await world.ann.slash("daily")
    for _, code in zip(range(5), wrong_codes(board.text), strict=False):
        answer = await world.ann.slash("guess", code=code)
        named = re.search(r"Clue (\d+) says", answer.text)[1]
        placed = sum(a == b for a, b in zip(code, named, strict=True))
        assert dict(clues_in(answer.text))[named] != (placed, len({*code} & {*named}) - placed)
        assert answer.private
        assert "Hint" in answer.buttons
    assert "5 tries so far" in answer


async def test_a_guess_before_the_clues_only_opens_the_board(world, code_042):
    assert "did not count" in await world.ann.slash("guess", code="042")
    solved = await world.ann.slash("guess", code="042")
    assert "1 try" in solved
    assert "The code is 042" in solved


async def test_each_slip_has_its_own_reason_and_is_free(world, code_042):
    await world.ann.slash("daily")
    refusals = [await world.ann.slash("guess", code=c) for c in ("112", "42", "12a", "1²3")]
    assert all(refusal.private for refusal in refusals)
    assert len({refusal.text for refusal in refusals}) == 4
    await world.ann.slash("guess", code="123")
    assert "already tried 123" in await world.ann.slash("guess", code="123")
    assert "2 tries" in await world.ann.slash("guess", code="0 4 2")


async def test_a_script_is_slowed_and_ranked_last(world):
    board = await world.bob.slash("daily")
    codes = wrong_codes(board.text)
    for _ in range(5):
        assert "Not " in await world.bob.slash("guess", code=next(codes))
    await world.wait(4 * SECOND)
    assert "Wait 1 second" in await world.bob.slash("guess", code=solution(board.text))
    await world.wait(1 * SECOND)
    assert "6 tries" in await world.bob.slash("guess", code=solution(board.text))
    assert "Rank 1 of 2" in await world.ann.solve(seconds=150)


async def test_reopening_after_a_restart_keeps_everything(world, code_042):
    board = await world.ann.slash("daily")
    await world.ann.slash("guess", code="987")
    for label in ("2nd", "4", "Notes", "6", "1", "0", "0", "Done"):
        await world.ann.press(board, label)
    before = (await world.ann.use(board, "lock.hint")).text
    await world.restart(down_for=20 * MINUTE)

    again = await world.ann.slash("daily")

    assert again.text == before
    assert "💡" in again
    assert "Out: 1 6 · In: 0" in again
    assert "Not 987" in again
    assert again.dial == "947"


async def test_share_posts_once_without_a_digit_of_any_try(world):
    noisy = world.join("@everyone **x**")
    solved = await noisy.solve(seconds=75, wrong=2)
    older = await noisy.slash("daily")
    shared = await noisy.share(solved)
    assert (solved.main, "Share" in solved.buttons) == (["Code Breaker"], False)
    assert not shared.private
    assert shared.text == (
        "**@\u200beveryone \\*\\*x\\*\\*** solved Crack the Code #61 in 1:15\n"
        "### ❌❌🔓\n-# 3 tries · 🔥 1-day streak"
    )
    again = await noisy.use(older, "lock.share")
    assert again.private
    assert DailyFault.SHARED_ALREADY in again
    assert not world.pings()


async def test_a_share_is_posted_though_discord_refuses_its_redraw(world):
    solved = await world.ann.solve()
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=200000)
    assert await world.ann.share(solved)
    assert (await world.ann.use(solved, "lock.share")).private


async def test_a_share_that_discord_refuses_is_not_used_up(world):
    solved = await world.ann.solve()
    for path in ("/channels/*/messages", "/interactions/*/callback"):
        world.env.inject_error("POST", path, status=400, code=200000)
    assert not await world.ann.share(solved)
    assert await world.ann.share(solved)


async def test_a_board_opened_before_midnight_is_on_time_after_it(world):
    await world.until("2026-03-02 23:59")
    board = await world.ann.slash("daily")
    solved = await world.ann.solve(board, seconds=120)
    assert "#61" in solved
    assert solved.streak == 1
    assert "#61" in await world.ann.slash("guess", code=solution(board.text))  # sent twice
    await world.wait(HOUR)
    todays = await world.ann.press(solved, "Today's lock")
    assert "#62" in todays
    assert f"<t:{world.clock.now // 1000}:R>" in todays


async def test_after_the_extra_hour_a_solve_is_late(world):
    await world.until("2026-03-02 23:59")
    board = await world.ann.slash("daily")
    await world.until("2026-03-03 01:00:01")
    late = await world.ann.slash("guess", code=solution(board.text))
    assert "late" in late
    assert late.streak == 0


async def test_an_older_posts_play_opens_its_own_date(world, post):
    await world.until("2026-03-03 09:00")
    board = await world.ann.use(post, "lock.play")
    assert "#61" in board
    assert "just for fun" in board
    assert "late" in await world.ann.solve(board)


async def test_a_player_has_one_attempt_and_one_zone_everywhere(world):
    await world.admin.slash("setup", timezone="Auckland")
    guild, channel, admin = world.new_server()
    await admin.slash("setup", timezone="Honolulu")
    board = await world.ann.slash("daily")
    await admin.slash("setup", timezone="Los Angeles")
    await world.wait(MINUTE)
    assert "#62" in board
    assert (await world.join(world.ann, guild, channel).slash("daily")).text == board.text
    assert (await world.ann.in_dm.slash("daily")).text == board.text


async def test_the_count_on_the_post_is_edited_once_for_many_solves(world, post):
    for person in (world.ann, world.bob, world.cat):
        await person.solve(seconds=3)
        await world.sweep()
    await world.wait(10 * SECOND)
    assert "Solved by 3 player" in post
    assert sum(request.method == "PATCH" for request in world.env.http_requests) == 1


async def test_no_answer_reaches_the_public_an_id_or_the_log(world, code_042, post, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "cogs")
    board = await world.ann.use(post, "lock.play")
    ids = board.ids
    await world.ann.use(await world.ann.solve(board), "lock.share")
    await world.wait(DAY)
    public = " ".join(seen.text for seen in world.public())
    assert "Yesterday" in public
    assert "042" not in " ".join([public, caplog.text, *ids]).replace("0 4 2", "042")


@pytest.mark.parametrize("clues", ["open"])
async def test_open_clues_are_in_the_post_and_time_does_not_rank(world, post):
    await world.ann.slash("daily")
    await world.bob.slash("guess", code=next(wrong_codes(post.text)))
    assert "Solved · 2 tries" in await world.bob.slash("guess", code=solution(post.text))
    await world.wait(HOUR)
    assert "Rank 1 of 2" in await world.ann.slash("guess", code=solution(post.text))
    assert "Rank 1 of 3" in await world.cat.slash("guess", code=solution(post.text))
    assert "Ann 🥇 · 150 points" in await world.ann.slash("leaderboard", period="week")


async def test_midnight_is_too_late_to_open_and_one_o_clock_is_in_time_to_solve(world, post):
    await world.until("2026-03-02 23:59:59.999")
    board = await world.ann.use(post, "lock.play")
    await world.until("2026-03-03 00:00")
    assert (await world.bob.solve(await world.bob.slash("archive", date="#61"))).streak == 0
    await world.until("2026-03-03 01:00")
    assert (await world.ann.solve(board, seconds=0)).streak == 1


async def test_an_evening_post_is_explained_and_its_board_says_which_day_it_is(world):
    assert "Each lock ends at midnight" in await world.admin.slash("setup", time="9pm")
    await world.until("2026-03-02 21:00")
    await world.until("2026-03-03 08:00")
    board = await world.ann.use(world.posts()[-1], "lock.play")
    assert "here is today's puzzle: Tuesday 3 March" in board
    assert "ends at midnight" not in await world.admin.slash("setup", time="11am")
