"""The leaderboards of a place that the bot is not in."""

from itertools import product

import pytest

from bot.core.refusal import Denied
from bot.core.time import DAY
from bot.features.accounts.rules.players import PlayerFault
from tests.daily_pegs.playing import crack


def rows(seen):
    return [line for line in seen.text.splitlines() if line.startswith("`")]


@pytest.mark.sql
async def test_it_ranks_those_who_played_there_as_a_server_would(world):
    _, ann, bob = world.new_group(world.ann, world.bob)
    _, cat = world.new_group(world.cat)
    await world.ann.in_dm.solve()  # before she played in either, so it counts in neither
    await world.wait(2 * DAY)
    for seconds in (1, 9, 40):  # the first is too fast to be timed
        await ann.solve(seconds=seconds)
        await bob.use(await bob.slash("daily"), "lock.hint")
        await bob.solve(await bob.slash("daily"), seconds=20, wrong=seconds < 10)
        await bob.solve(await bob.slash("daily", lock="hard"), seconds=90)
        await cat.solve()
        await crack(bob)
        for person in (world.ann, world.bob):
            await person.slash("daily")
        await world.wait(DAY)
    for board, period in product(("daily", "hard", "pegs", "streaks"), ("yesterday", "all time")):
        here = rows(await ann.slash("leaderboard", board=board, period=period))
        assert here
        assert here == rows(await world.ann.slash("leaderboard", board=board, period=period))
    assert Denied.SERVER_ONLY in await ann.slash("leaderboard", board="rushes")
    assert PlayerFault.STRANGER in await ann.slash("stats", player=cat)
    assert "📊 Bob" in await ann.slash("stats", player=bob)


async def test_a_leaderboard_that_needs_the_bot_invites_it_to_the_server(world):
    _, ann = world.new_group(world.ann, as_group_dm=False)
    refused = await ann.slash("leaderboard", board="rushes")
    assert (Denied.BOT_NOT_ADDED in refused, refused.buttons) == (True, ["Add the bot"])


async def test_hiding_and_deletion_hold_and_anyones_press_redraws_a_posted_one(world):
    _, ann, bob, cat = world.new_group(world.ann, world.bob, world.cat)
    for player in (ann, bob, cat):
        await player.solve()
    posted = await ann.slash("leaderboard")
    assert (posted.private, len(rows(posted))) == (False, 3)
    await world.bob.in_dm.slash("settings", hidden=True)
    await cat.delete_data()
    assert (await bob.slash("leaderboard")).private
    assert PlayerFault.HIDDEN in await ann.slash("stats", player=bob)
    await bob.choose(posted, "Period", "week")
    assert [name for name in ("Ann", "Bob", "Cat", "hidden") if name in posted] == ["Ann"]
