"""Each date's second lock: its own clock, board and archive, and no part in the streak."""

import json

import pytest

from bot.core.time import DAY, MINUTE
from tests.world import clues_in, plain, solution


async def solve_hard(person, **how):
    return await person.solve(await person.slash("daily", lock="hard"), **how)


async def test_it_is_the_same_for_everyone_and_has_its_own_clock_and_leaderboard(world):
    await world.admin.slash("setup")
    [post] = world.posts()
    daily = await world.ann.solve()
    assert daily.main == ["Share"]
    board = await world.ann.press(await world.ann.more(daily), "Hard lock")
    assert "Hard lock #61\n-# Mon 2 Mar · Hard" in board
    assert "Give up" not in board.buttons
    await world.wait(MINUTE)
    theirs = await world.bob.press(post, "Hard lock")
    assert clues_in(theirs.text) == clues_in(board.text)
    assert "Solved in 0:30" in await world.bob.solve(theirs, seconds=30)
    solved = await world.ann.solve(board, seconds=90)
    assert "Solved in 3:00" in solved
    assert "Rank 2 of 2" in solved
    assert "Streak" not in solved

    standings = await world.ann.press(await world.ann.more(solved), "Standings")
    assert (standings.private, "Hard lock · Today" in standings) == (True, True)
    week = await world.cat.slash("leaderboard", board="hard", period="week", private=True)
    assert week.private
    assert "Bob 🥇 · 149 points\n2 Ann 🥈 · 140 points" in week
    assert "Bob" not in await world.cat.slash("leaderboard")
    assert (await world.bob.slash("stats")).streak == 0
    assert (
        "Hard locks · 1 solved, 1 on time\n-# Mixed · best 0:30" in await world.bob.detailed_stats()
    )
    await world.wait(MINUTE)
    assert "Solved by 1 player" in post


async def test_the_weekends_is_expert_and_earns_its_bonus_for_longer(world):
    await world.until("2026-03-06 12:00")
    board = await world.ann.slash("daily", lock="hard")
    assert ("Expert" in board, len(solution(board.text))) == (True, 5)
    await world.ann.solve(board, seconds=15 * 60)
    assert "125 points" in await world.ann.slash("leaderboard", board="hard", period="week")


async def test_a_code_goes_to_whichever_of_the_two_was_used_last(world):
    await world.until("2026-03-05 12:00")
    daily = await world.ann.slash("daily")
    await world.wait(MINUTE)
    hard = await world.ann.slash("daily", lock="hard")
    assert "Hard lock #64" in await world.ann.solve(hard)
    await world.wait(MINUTE)
    await world.ann.press(daily, "1")
    assert "Crack the Code #64" in await world.ann.solve(daily)


@pytest.mark.parametrize("clues", ["open"])
async def test_its_clues_stay_sealed_when_the_dailys_are_not(world):
    assert "Solved in 0:05" in await solve_hard(world.ann)


async def test_solve_refuses_it_while_it_is_live(world):
    board = await world.bob.slash("daily", lock="hard")
    paste = "\n".join(f"{guess} {p} {m}" for guess, (p, m) in clues_in(board.text)[1:])
    refused = await world.ann.submit(await world.ann.slash("solve"), paste)
    assert "today's hard lock" in refused
    assert clues_in((await world.ann.press(refused, "Today's lock")).text) == clues_in(board.text)
    await world.wait(3 * DAY)
    assert "solutions" in await world.ann.submit(await world.ann.slash("solve"), paste)


async def test_its_archive_is_its_own(world):
    await solve_hard(world.ann)
    month = await world.ann.slash("archive")
    assert "0 of 2 solved" in month
    assert "hard locks\n-# 1 of 2 solved" in await world.ann.press(month, "Hard locks")
    board = await world.ann.press(month, "Next unsolved")
    assert "Hard lock #60" in board
    late = await world.ann.solve(board)
    assert "Hard lock #59" in await world.ann.press(late, "Next unsolved")
    board = await world.ann.slash("archive", date="#5", lock="hard")
    await world.ann.press(await world.ann.press(board, "Give up"), "Give up")
    assert "January 2026 · hard locks" in await world.ann.press(
        await world.ann.more(board), "Archive"
    )
    assert "not come yet" in await world.ann.slash("archive", date="#62", lock="hard")


async def test_it_has_the_extra_hour_and_is_brought_to_a_new_server(world):
    await world.until("2026-03-02 23:50")
    await world.ann.in_dm.slash("daily", lock="hard")
    await world.wait(20 * MINUTE)
    board = await world.ann.in_dm.slash("daily", lock="hard")
    assert "left this unfinished" in board
    await world.ann.in_dm.solve(board)
    await world.ann.slash("practice")
    assert "Ann 🥇" in await world.ann.slash("leaderboard", board="hard", period="yesterday")


async def test_a_share_names_it_and_leads_to_it(world):
    share = await world.ann.share(await solve_hard(world.ann))
    assert plain(share.text) == "Ann solved Hard lock #61 in 0:05\n### 🔓\n-# 1 try · Mixed"
    assert "Hard lock #61" in await world.bob.press(share, "Play")


async def test_it_is_exported_hidden_barred_removed_reset_and_deleted(world):
    async def listed():
        board = await world.admin.slash("leaderboard", board="hard", period="all time")
        return [name for name in ("Ann", "Bob", "Cat") if name in board]

    for person in (world.ann, world.bob, world.cat):
        await solve_hard(person)
    exported = await world.ann.press(await world.ann.slash("privacy"), "Export")
    data = json.loads(await exported.handle.attachments[0].read())
    assert (data["locks"][0]["kind"], data["locks"][0]["day"]) == ("hard", 61)
    assert [result["day"] for result in data["hard_results"]] == [61]

    await world.bob.slash("settings", hidden=True)
    await world.admin.slash("admin bar", player=world.cat)
    assert await listed() == ["Ann"]
    await world.admin.slash("admin unbar", player=world.cat)
    await world.ann.delete_data()
    assert "does not count" in await solve_hard(world.ann)
    assert await listed() == ["Cat"]
    asked = await world.admin.slash("admin remove", player=world.cat, lock="hard")
    assert "Remove Cat's result?\nHard lock #61, Mon 2 Mar" in asked
    assert "Cat's result for Hard lock #61 is off" in await world.admin.press(asked, "Remove")
    await world.bob.slash("settings", hidden=False)
    assert await listed() == ["Bob"]
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    assert await listed() == []
