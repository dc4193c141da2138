"""A posted leaderboard is redrawn, and a share deleted, when a name must go."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.time import MINUTE


async def hide(world):
    await world.ann.slash("settings", hidden=True)


async def delete(world):
    await world.ann.delete_data()


async def bar(world):
    await world.admin.slash("admin bar", player=world.ann)


async def remove(world):
    asked = await world.admin.slash("admin remove", player=world.ann, date="#61")
    await world.admin.press(asked, "Remove")


async def reset(world):
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")


@pytest.mark.parametrize("leave", [hide, delete])
async def test_a_champion_leaves_a_page_that_names_them_only_as_that(world, monkeypatch, leave):
    monkeypatch.setattr("bot.features.leaderboards.service.leaderboards.PAGE_SIZE", 1)
    await world.admin.slash("admin titles", staff=False)
    await world.admin.solve(seconds=10)
    await world.ann.solve(seconds=90)
    await world.until("2026-03-09 09:00")
    posted = await world.admin.slash("leaderboard", period="last week")
    assert ("Champion: Ann" in posted, posted.text.count("Ann"), posted.private) == (True, 1, False)
    await leave(world)
    await world.wait(MINUTE)
    assert "Ann" not in posted


@pytest.mark.sql
@pytest.mark.parametrize("moderate", [bar, remove, reset])
async def test_moderation_redraws_it(world, moderate):
    await world.ann.solve()
    await world.bob.solve()
    posted = await world.bob.slash("leaderboard")
    assert ("Ann" in posted, posted.private) == (True, False)
    await moderate(world)
    await world.wait(MINUTE)
    assert ("Ann" in posted, "Bob" in posted) == (False, moderate is not reset)


@pytest.mark.parametrize("moderate", [bar, remove])
async def test_it_has_the_new_champion_however_late_the_recount(world, moderate):
    await world.ann.solve(seconds=10)
    await world.bob.solve(seconds=90)
    await world.until("2026-03-09 09:00")
    posted = await world.bob.slash("leaderboard", period="last week")
    assert "Champion: Ann" in posted
    world.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001)
    await moderate(world)
    for _ in range(3):
        await world.wait(MINUTE)
    assert ("Champion: Bob" in posted, "Ann" in posted) == (True, False)


def naming_ann(world):
    return [each for each in world.public() if "Ann" in each]


@pytest.mark.parametrize("status", [400, 403])
async def test_a_refusal_only_delays_a_names_going(world, status):
    await world.ann.share(await world.ann.solve())
    await world.bob.slash("leaderboard")
    assert len(naming_ann(world)) == 2
    for method in ("PATCH", "DELETE"):
        world.env.inject_error(method, "/channels/*/messages/*", status=status, code=50001)
    await delete(world)
    await world.wait(MINUTE)
    await world.wait(MINUTE)
    assert not naming_ann(world)


async def test_a_name_goes_once_the_bot_sees_the_channel_and_it_asks_nothing_till_then(world):
    await world.ann.share(await world.ann.solve())
    await world.bob.slash("leaderboard")
    backend, bot = world.env.backend, world.env.bot
    blind = Overwrite(bot.user.id, 1, deny=discord.Permissions(view_channel=True).value)
    backend.set_overwrite(world.channel.id, blind)
    await delete(world)
    for _ in range(3):
        await world.wait(MINUTE)
    assert len(naming_ann(world)) == 2
    assert not [r for r in world.env.http_requests if r.path.startswith("/channels/")][1:]
    backend.delete_overwrite(world.channel.id, bot.user.id)
    await world.wait(10 * MINUTE)
    assert not naming_ann(world)
