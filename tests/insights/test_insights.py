import asyncio

import pytest

from bot.core.refusal import Denied
from bot.core.time import DAY, HOUR
from bot.db import exports
from bot.features.insights import service, store
from bot.features.privacy.service import privacy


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


async def test_counting_during_an_export_leaves_a_reader_for_everyone_else(app, monkeypatch):
    reading, begun, may_end = [], asyncio.Event(), asyncio.Event()

    def slowed(read):
        async def slowly(*args, **named):
            reading.append(read)
            begun.set()
            await may_end.wait()
            return await read(*args, **named)

        return slowly

    monkeypatch.setattr(store, "count", slowed(store.count))
    monkeypatch.setattr(exports, "of_player", slowed(exports.of_player))
    long = asyncio.gather(privacy.export_files(app, 1, 10**6), service.insights_of(app, 2))
    try:
        async with asyncio.timeout(10):
            await begun.wait()
            for _ in range(20):
                async with app.db.read() as tx:
                    await tx.value("SELECT 1")
        assert len(reading) == 1
    finally:
        may_end.set()
        await long
