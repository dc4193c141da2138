"""A leaderboard that is posted in a channel is redrawn when someone on it has to go."""

import pytest

from bot.core.time import MINUTE


async def hide(world):
    await world.ann.slash("settings", hidden=True)


async def delete(world):
    await world.ann.delete_data()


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
