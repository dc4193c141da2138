"""A server's leaderboards show its members, wherever they solve."""

import pytest

from bot.core.time import DAY, HOUR, MINUTE
from tests.leaderboards.test_leaderboards import names


def leave(world, person):
    world.env.backend.remove_member(world.guild.id, person.id)


def look_ups(world):
    return [r for r in world.env.http_requests if r.method == "GET" and "/members/" in r.path]


async def listed(world, **options):
    return names(await world.admin.slash("leaderboard", **options or {"period": "all time"}))


async def test_someone_who_plays_only_by_dm_stays_on_the_boards(world):
    await world.ann.solve()
    for _ in range(33):
        await world.wait(DAY)
        await world.ann.in_dm.solve()
    assert "Ann 🥇 · 34 days" in await world.ann.slash("leaderboard", board="streaks")
    assert "5,100 points" in await world.ann.slash("leaderboard", period="all time")


async def test_a_first_visit_brings_along_todays_solve_and_no_other(world):
    await world.ann.in_dm.solve()
    await world.admin.slash("setup")
    await world.wait(DAY)
    await world.ann.in_dm.solve()
    board = await world.ann.slash("leaderboard")
    assert (board.private, "have not played in this server" in board) == (True, True)
    assert "Rank 1 of 1" in await world.ann.press(board, "Count me in")
    assert "150 points" in await world.ann.slash("leaderboard", period="all time")
    assert "2 days" in await world.ann.slash("leaderboard", board="streaks")
    await world.wait(MINUTE)
    assert "Solved by 1 player" in world.posts()[-1]


async def test_a_leaver_is_unlisted_at_their_next_solve_and_returns_with_their_results(world):
    await world.admin.slash("setup")
    guild, channel, _ = world.new_server()
    elsewhere = world.join(world.ann, guild, channel)
    await world.ann.solve()
    await world.bob.solve(seconds=9)
    await world.wait(DAY)
    assert not look_ups(world)
    leave(world, world.ann)
    await elsewhere.solve()
    await world.wait(MINUTE)
    await world.wait(MINUTE)
    assert await listed(world) == await listed(world, board="best streaks") == ["Bob"]
    assert "Ann" not in world.posts()[-1]
    assert "Nobody has solved" in world.posts()[-1]

    await world.wait(DAY)
    await elsewhere.solve()
    back = world.join(world.ann)
    assert names(await back.slash("leaderboard")) == ["Ann"]
    assert "Ann 🥇 · 3 days" in await back.slash("leaderboard", board="streaks")
    assert "450 points" in await back.slash("leaderboard", period="all time")


async def test_a_leaver_near_the_top_goes_within_a_week_though_they_never_play_again(world):
    for person in (world.ann, world.bob):
        await person.solve()
    leave(world, world.ann)
    for _ in range(7):
        await world.wait(DAY)
        await world.wait(MINUTE)
    assert await listed(world) == ["Bob"]
    assert len(look_ups(world)) == 3  # each once, and Bob again for the week's podium


async def test_someone_who_rejoins_and_plays_only_by_dm_is_found_again(world):
    await world.ann.solve()
    leave(world, world.ann)
    await world.wait(DAY)
    await world.ann.in_dm.solve()
    await world.wait(MINUTE)
    assert await listed(world) == []
    world.join(world.ann)
    await world.wait(DAY)
    await world.ann.in_dm.solve()
    await world.wait(MINUTE)
    assert await listed(world, period="today") == ["Ann"]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50001), (404, 10004), (404, 0)])
async def test_a_failed_look_up_unlists_nobody_and_holds_up_no_other(world, status, code):
    for person in (world.ann, world.bob):
        await person.slash("daily")
    path = f"/guilds/*/members/{world.ann.id}"
    world.env.inject_error("GET", path, status=status, code=code, times=None)
    leave(world, world.bob)
    for person in (world.ann, world.bob):
        await person.in_dm.solve()
    for _ in range(3):
        await world.wait(HOUR // 4)
    assert await listed(world) == ["Ann"]


async def test_leaving_and_returning_undoes_no_removal_or_bar(world):
    for person in (world.ann, world.bob):
        await person.slash("daily")
        assert (await person.in_dm.solve()).streak == 1
        leave(world, person)
    await world.wait(MINUTE)
    assert len(look_ups(world)) == 2
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    bob = world.join(world.bob)
    await world.admin.slash("admin bar", player=bob)
    for person in (world.join(world.ann), bob):
        await person.slash("daily")
    assert await listed(world) == []
    await world.wait(DAY)
    assert "has barred you" in await bob.solve()
