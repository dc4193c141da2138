"""What /archive does with a date that is not one plain day. It is 2 March 2026."""

import asyncio

from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service import archive
from bot.features.daily.store import history


async def test_a_small_number_asks_whether_it_is_a_date_or_a_puzzle(world):
    for label, number in (("5 February", "#36"), ("Puzzle #5", "#5")):
        asked = await world.ann.slash("archive", date="5")
        assert "5 February, or puzzle #5?" in asked
        assert number in await world.ann.press(asked, label)


async def test_a_date_that_reads_both_ways_asks_which(world):
    asked = await world.ann.slash("archive", date="1/2")
    assert asked.buttons == ["2 January", "1 February"]
    assert "#32" in await world.ann.press(asked, "1 February")


async def test_what_can_mean_one_thing_is_not_asked_about(world):
    assert "#36" in await world.ann.slash("archive", date="5th")
    assert "#5" in await world.ann.slash("archive", date="#5")
    assert "#30" in await world.ann.slash("archive", date="30")  # February has none
    assert "February 2026" in await world.ann.slash("archive", date="last month")


async def test_a_year_lists_its_months_so_far_and_leads_to_them(world):
    await world.ann.solve(await world.ann.slash("archive", date="14 feb"))
    year = await world.ann.slash("archive", date="2026")
    assert "1 of 61 solved" in year
    assert "Feb 1 of 28 solved\nMar 0 of 2 solved" in year
    assert year.buttons == ["Next unsolved"]
    assert "February 2026" in await world.ann.choose(year, "Open a month", 32)


async def test_years_outside_the_archive_are_refused(world):
    assert DailyFault.FUTURE_DAY in await world.ann.slash("archive", date="2027")
    assert DailyFault.NO_SUCH_DAY in await world.ann.slash("archive", date="2025")


async def test_one_year_leads_to_the_next(world):
    await world.until("2027-01-02 12:00")
    earlier = await world.ann.press(await world.ann.slash("archive", date="this year"), "Earlier")
    assert "0 of 365 solved" in earlier
    assert "0 of 2 solved" in await world.ann.press(earlier, "Later")


async def test_an_admin_is_told_how_to_type_either_reading(world):
    refused = await world.admin.slash("admin remove", player=world.ann, date="5")
    assert "Type 5 February or #5" in refused


async def test_reading_a_history_holds_up_no_move(world, monkeypatch):
    read = history.progress

    async def beside_a_write(*args):
        async with asyncio.timeout(10), world.app.db.write():
            return await read(*args)

    monkeypatch.setattr(history, "progress", beside_a_write)
    who = Caller(world.ann.id, "Ann", world.guild.id)
    assert (await archive.month(world.app, who, None, Dated.DAILY)).today == 61
