import pytest

from bot.core.refusal import Denied
from bot.core.time import DAY, HOUR
from bot.features.insights import service


@pytest.mark.sql
async def test_it_counts_players_new_and_returning_and_what_they_play(world):
    ann, bob, cat, admin = world.ann, world.bob, world.cat, world.admin
    assert "Nobody has played" in await admin.slash("admin insights")
    await ann.solve()
    await world.wait(40 * DAY)
    for person in (ann, bob):
        await person.solve()
    await bob.solve(await bob.slash("daily", lock="hard"))
    await world.wait(DAY)
    await bob.solve()
    await cat.slash("play", solo=True)
    await cat.slash("guess", code="RGBY")
    seen = await admin.slash("admin insights")
    assert (seen.private, "3 players, 2 new · 2 today" in seen) == (True, True)
    assert seen.pictures == [
        f"Players on each day: {'0, ' * 28}2, 2. Players of each game: "
        "Daily: 2, Hard lock: 1, Code Breaker: 0, Duels and rounds: 1, Rushes: 0."
    ]
    assert (await service.insights_of(world.app, world.guild.id)).newcomers[-2:] == [1, 1]
    await admin.slash("admin bar", player=bob)
    await cat.delete_data()
    assert "1 player, 0 new · 0 today" in await admin.slash("admin insights")
    await world.open_to_all("admin")
    assert Denied.MANAGERS_ONLY in await ann.slash("admin insights")


@pytest.mark.sql
async def test_a_large_server_is_counted_every_hour_and_a_reset_erases_that(world, monkeypatch):
    monkeypatch.setattr(service, "LARGE", 1)
    for person in (world.ann, world.bob):
        await person.solve()
    await world.wait(HOUR)
    await world.cat.solve(seconds=90)
    seen = await world.admin.slash("admin insights")
    assert ("2 players" in seen, "Counted" in seen) == (True, True)
    await world.wait(HOUR)
    assert "3 players" in await world.admin.slash("admin insights")
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    assert "Nobody has played" in await world.admin.slash("admin insights")
