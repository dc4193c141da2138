"""A solve counts up to the last millisecond of the hour after its date, and everything agrees."""

import pytest

from bot.core.time import MINUTE
from tests.clock import at
from tests.leaderboards.test_leaderboards import names

DUE = at("2026-03-03 01:00")
at_the_boundary = pytest.mark.parametrize(("late_by", "counts"), [(0, True), (1, False)])


async def open_late_at_night(world):
    await world.until("2026-03-02 23:59")
    await world.ann.slash("daily")
    async with world.app.db.read() as tx:
        return await tx.value("SELECT code FROM puzzles WHERE puzzle_id = 61")


@at_the_boundary
async def test_a_solve_counts_everywhere_or_nowhere(world, clock, late_by, counts):
    code = await open_late_at_night(world)
    clock.now = DUE + late_by
    solved = await world.ann.slash("guess", code=code)
    assert ("Solved late" not in solved, "Streak 1" in solved) == (counts, counts)
    ranked = names(await world.ann.slash("leaderboard", period="yesterday"))
    assert ranked == ["Ann"] * counts

    clock.now += MINUTE
    todays = await world.ann.solve(await world.ann.slash("daily"))
    stats = await world.ann.slash("stats")
    assert ("Streak 2" in todays, "2 on time" in stats) == (counts, counts)


@at_the_boundary
@pytest.mark.sql
async def test_the_unfinished_lock_comes_first_only_while_it_counts(world, clock, late_by, counts):
    await open_late_at_night(world)
    clock.now = DUE + late_by
    assert ("#61" if counts else "#62") in await world.ann.slash("daily")
