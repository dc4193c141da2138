"""Whom the post names, and what a share shows."""

import pytest
from msgspec.structs import replace

from bot.core.time import DAY, MINUTE, SECOND
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.opening import open_lock
from bot.features.locks.service import locks
from tests.world import solution, wrong_codes


def crowd(world, size):
    return [Caller(9000 + n, f"Stoat {chr(65 + n)}", world.guild.id) for n in range(size)]


async def solve_in_turn(world, callers, seconds=10):
    """Each takes a second longer than the last."""
    for place, who in enumerate(callers):
        attempt = (await open_lock(world.app, who, DatedLock.DAILY)).attempt
        await world.wait((seconds + place) * SECOND, sweep=False)
        await locks.guess(world.app, who, attempt.puzzle.code, attempt.puzzle_id)
    await world.wait(MINUTE)


@pytest.fixture
async def post(world):
    await world.admin.slash("setup")
    return world.posts()[0]


async def test_it_names_the_leader_and_the_latest_ten_and_counts_the_rest(world, post):
    stoats = crowd(world, 13)
    await solve_in_turn(world, stoats[:3])
    assert "Solved by 3 players\n🥇 Stoat A · 0:10\n-# Stoat C and Stoat B\n" in post
    await solve_in_turn(world, stoats[3:], seconds=20)
    names = ", ".join(who.name for who in stoats[:2:-1])
    assert f"🥇 Stoat A · 0:10\n-# {names} and 2 others\n" in post
    await world.ann.solve(await world.ann.slash("daily", lock="hard"))
    await world.wait(MINUTE)
    assert "Hard lock: 1" in post
    assert (post.main, world.pings()) == (["Play"], [])
    await world.wait(DAY)
    assert all(who.name in world.posts()[-1] for who in stoats)


@pytest.mark.sql
async def test_a_larger_recap_has_the_podium_and_honours(world, post):
    stoats = crowd(world, 17)
    await solve_in_turn(world, stoats[:15])
    for _ in range(8):
        await world.wait(DAY, sweep=False)
        await solve_in_turn(world, stoats[5:6], seconds=40)
    await world.wait(DAY)  # a Wednesday, as easy as the Monday that they all solved
    await solve_in_turn(world, [*stoats[:3], stoats[14], *stoats[3:14], *stoats[15:]])
    await world.wait(DAY)
    recap = world.posts()[-1]
    assert "🥉 Stoat C · 0:12" in recap
    assert "First solve: Stoat P and Stoat Q\n" in recap
    assert "Personal best: Stoat O\n" in recap
    assert "Days in a row: Stoat F (10)\n" in recap
    assert "Stoat D" not in recap


@pytest.mark.parametrize("how", ["hidden", "barred", "deleted"])
async def test_a_name_leaves_every_post_however_old(world, post, how):
    await solve_in_turn(world, crowd(world, 4))
    await world.ann.solve(seconds=50)
    for _ in range(4):
        await world.wait(DAY)
    assert ["Ann" in each for each in world.posts()] == [True, True, False, False, False]
    if how == "hidden":
        await world.ann.slash("settings", hidden=True)
    elif how == "barred":
        await world.admin.slash("admin bar", player=world.ann)
    else:
        await world.ann.delete_data()
    await world.wait(MINUTE)
    assert not any("Ann" in each for each in world.posts())
    assert ("and 1 other" in post) == (how == "hidden")


async def test_a_name_with_the_code_in_it_is_only_counted(world, post):
    code = solution((await world.ann.slash("daily")).text)
    teller = Caller(9000, f"it is {'-'.join(code)}!", world.guild.id)
    await solve_in_turn(world, [teller, Caller(9001, "@everyone *hi* 0000", world.guild.id)])
    assert "@\u200beveryone \\*hi\\* 0000 and 1 other" in post.text
    await world.wait(DAY)
    assert not any("it is" in each for each in world.posts())


@pytest.fixture
async def champion(world, post):
    """Last week's, on the Monday whose post has the podium. They solved on the Sunday."""
    who = Caller(world.ann.id, "Ann", world.guild.id)
    await world.until("2026-03-08 12:00")
    await solve_in_turn(world, [who])
    await world.until("2026-03-09 09:00")
    assert "champion: Ann" in world.posts()[-1]
    return who


async def test_a_podium_leaves_out_a_solver_whose_name_has_the_code(world, champion):
    code = solution((await world.bob.slash("daily")).text)
    await solve_in_turn(world, [replace(champion, name=f"it is {code}")])
    assert "Solved by 1 player" in world.posts()[-1]
    assert "it is" not in world.posts()[-1]


@pytest.mark.parametrize("is_right", [True, False])
async def test_a_name_is_no_way_to_test_a_code(world, champion, is_right):
    clues = (await world.bob.slash("daily")).text
    name = f"is it {solution(clues) if is_right else next(wrong_codes(clues))}"
    await open_lock(world.app, replace(champion, name=name), DatedLock.DAILY)
    await solve_in_turn(world, crowd(world, 1))
    assert f"champion: {name}" in world.posts()[-1]
    assert f"Yesterday: solved by 1 player\n-# 🥇 {name}" in world.posts()[-1]


@pytest.mark.sql
async def test_a_share_shows_how_the_solve_went_beside_the_servers_median(world):
    await solve_in_turn(world, crowd(world, 3))
    board = await world.ann.slash("daily")
    first, second, *_ = wrong_codes(board.text)
    await world.ann.press(await world.ann.slash("guess", code=first), "Hint")
    await world.ann.slash("guess", code=second)
    shared = await world.ann.share(await world.ann.solve(board, seconds=40))
    assert "in 0:40 · server median 0:11\n### ❌💡❌🔓\n-# 3 tries · 1 hint" in shared


async def test_a_refused_edit_only_delays_a_names_going(world, post):
    await world.ann.solve()
    await world.wait(MINUTE)
    assert "Ann" in post
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    await world.ann.delete_data()
    await world.wait(MINUTE)
    await world.wait(MINUTE)
    assert "Ann" not in post


@pytest.mark.parametrize("clues", ["open"])
async def test_the_fullest_post_that_pings_a_role_fits_a_message(world):
    await world.until("2026-05-31 12:00")  # a week and a month end together
    role = world.guild.create_role("Puzzlers", mentionable=True)
    await world.admin.slash("setup", role=role, language="de")
    names = [f"{letter}{'_' * 30}" for letter in "ABCDEFGHIJKLMNO"]
    people = [Caller(world.join(name).id, name, world.guild.id) for name in names]
    await solve_in_turn(world, people)
    await world.until("2026-06-01 09:00")
    await solve_in_turn(world, people)
    post = world.posts()[-1]
    assert (post.text.count("👑"), "🔓" in post.text) == (2, True)
    assert len(post.text) <= 2000
