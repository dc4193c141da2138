"""One figure ranks a solve and gives its points. With open clues, equals share a place."""

import pytest
from msgspec.structs import force_setattr

from bot.core.time import DAY, HOUR, MINUTE
from tests.leaderboards.test_champions import MONDAY, wearers
from tests.world import solution, wrong_codes

with_open_clues = pytest.mark.parametrize("clues", ["open"])


async def hinted(person, hints=1, **options):
    shown = await person.slash("daily", **options)
    for _ in range(2 * hints - 1):  # a nudge and its reason are one hint
        shown = await person.use(shown, "lock.hint")
    return await person.slash("daily", **options)


async def change_clues(world, clues):
    force_setattr(world.app, "settings", world.app.settings.model_copy(update={"clues": clues}))
    await world.restart()


async def test_a_quick_solve_with_a_hint_beats_hours_of_guessing(world):
    await world.ann.solve(seconds=5 * 3600, wrong=40)
    solved = await world.bob.solve(await hinted(world.bob), seconds=30)
    assert "Rank 1 of 2" in solved
    assert "Ranked as 2:30" in solved
    week = await world.cat.slash("leaderboard", period="week")
    assert "Bob 🥇 · 125 points\n2 Ann 🥈 · 100 points" in week


@pytest.mark.parametrize(("days", "ranked", "minutes"), [(0, "6:30", 6), (5, "12:30", 12)])
async def test_a_hint_costs_more_on_a_harder_lock(world, days, ranked, minutes):
    await world.wait(days * DAY)
    await world.ann.solve(await hinted(world.ann, lock="hard"), seconds=30)
    shown = await world.ann.slash("leaderboard", board="hard")
    assert f"{ranked} · 1 hint" in shown
    assert f"a hint {minutes} min" in shown


@with_open_clues
async def test_with_open_clues_equals_share_a_place_the_title_and_the_role(world, crown):
    dan = world.join("Dan")
    await world.bob.slash("settings", timezone="Asia/Tokyo")
    await world.bob.solve()
    await world.cat.solve(wrong=1)
    await dan.solve(await hinted(dan))
    await world.wait(HOUR)
    assert "Rank 1 of 4" in await world.ann.solve()
    await world.wait(DAY)
    await world.until(f"{MONDAY} 09:00")
    week = await world.ann.slash("leaderboard", period="last week")
    assert "Champions: Ann and Bob" in week
    assert "1 Ann 🥇 · 150 points\n3 Cat 🥉 · 145 points\n4 Dan · 130 points" in week
    assert "champions: Ann and Bob\n🥇 Ann and Bob · 150 points\n🥉 Cat" in world.posts()[-1]
    assert sorted(wearers(world, crown)) == [world.ann.id, world.bob.id]
    assert "1 weekly title" in await world.ann.slash("stats")


@with_open_clues
@pytest.mark.sql
async def test_a_crowd_that_shares_a_place_is_counted_and_keeps_it_on_every_page(world):
    await world.admin.slash("setup")
    crowd = [world.join(f"Player {letter}") for letter in "PONMLKJIHGFEDCBA"]
    for person in crowd:
        await person.solve()
    await world.ann.solve(wrong=1)
    second = await world.ann.press(await world.ann.slash("leaderboard"), "Next")
    assert "1 Player B 🥇 · 1 try\n1 Player A 🥇 · 1 try\n17 Ann · 2 tries" in second
    await world.until("2026-03-03 09:00")
    assert "solved by 17 players\n-# 🥇 16 players\n" in world.posts()[-1]
    await world.until(f"{MONDAY} 09:00")
    assert "Player A, Player B, Player C, Player D and 12 others" in world.posts()[-1]


@with_open_clues
async def test_a_place_shared_by_too_many_to_ask_after_is_nobodys(world, monkeypatch):
    monkeypatch.setattr("bot.features.leaderboards.service.podiums.MOST_LEADERS", 2)
    await world.admin.slash("setup")
    for person in (world.ann, world.bob, world.cat):
        await person.solve()
    await world.until(f"{MONDAY} 09:00")
    assert "champion" not in world.posts()[-1]


@pytest.mark.parametrize(("clues", "later"), [("open", "sealed"), ("sealed", "open")])
async def test_a_date_keeps_the_setting_that_it_began_with(world, clues, later):
    await world.admin.slash("setup")
    await world.wait(MINUTE)
    [post] = world.posts()
    await change_clues(world, later)
    shown = await world.ann.press(post, "Play")
    await world.ann.slash("guess", code=next(wrong_codes(shown.text)))
    await world.wait(MINUTE)
    solved = await world.ann.slash("guess", code=solution(shown.text))
    await world.wait(MINUTE)
    assert ("Solved in" in solved, "start your timer" in post) == (clues == "sealed",) * 2
    await world.until("2026-03-03 09:00")
    assert ("start your timer" in world.posts()[-1]) == (later == "sealed")


async def test_a_timed_week_says_how_it_broke_a_tie(world):
    await world.admin.slash("setup")
    await world.bob.solve(seconds=7)
    await world.ann.solve(seconds=7)
    await world.until(f"{MONDAY} 09:00")
    assert "🥈 Ann · 149 points\n-# Ties go to whoever got there first." in world.posts()[-1]
    assert "got there first" in await world.ann.slash("leaderboard", period="last week")
