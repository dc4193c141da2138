"""The machine's clock is wrong, and Discord's is right."""

import re

import pytest

from tests.loopback import until
from tests.wire.test_matches import duel, last_action


async def health(rig):
    folder = rig.database.parents[1]
    process = await rig.discord.start("bot.cli:main", "health", cwd=folder, wait=False)
    return await process.wait(), process.output


async def wrong_by(rig, words, **error):
    before = rig.log.count(words)
    rig.discord.clock.set_host_error(**error)
    await until(lambda: rig.log.count(words) > before)
    await rig.settle()


def solve(rig, user):
    code = rig.value("SELECT code FROM puzzles WHERE kind = 'daily' ORDER BY puzzle_id DESC")
    return rig.discord.slash("guess", user=user, code=code)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_ten_days_ahead_does_nothing_early_and_nothing_stops_afterwards(rig, restart):
    discord = rig.discord
    await discord.slash("setup", time="7am")
    await discord.slash("settings", user=9, reminder="10am")
    thread = await duel(rig)
    await wrong_by(rig, "10 days ahead", days=10)
    if restart:
        await rig.restart()
    await until(lambda: rig.value("SELECT clock_error FROM heartbeats"))
    assert "#61" in (await discord.slash("daily", user=9)).text
    status, words = await health(rig)
    assert (status, words.startswith("Healthy. This machine's clock is 10 days ahead")) == (0, True)
    assert (rig.column("SELECT day FROM posts"), last_action(rig, thread)) == ([61], "secret")
    assert not discord.public(discord.dm(9))

    await wrong_by(rig, "right again")
    for hours in (2.1, 18, 4.1):
        await rig.pass_time(hours=hours)
    await rig.settle()
    assert rig.column("SELECT day FROM posts ORDER BY day") == [61, 62]
    assert len(discord.public(discord.dm(9))) == 1
    assert last_action(rig, thread) == "expire"
    backups = rig.database.parent / "backups"
    assert sorted(file.stem[-5:] for file in backups.glob("*.db")) == ["03-02", "03-03"]
    assert not rig.rows("SELECT * FROM outages WHERE ended_at - started_at > 60000")


@pytest.mark.parametrize("behind", [{"hours": -2}, {"days": -20_500}])
async def test_a_clock_set_back_in_mid_solve_changes_no_time_and_is_no_outage(rig, behind):
    await rig.discord.slash("daily", user=7)
    await rig.pass_time(minutes=2)
    await wrong_by(rig, "behind", **behind)
    assert re.search(r"Solved in (1:59|2:\d\d)", (await solve(rig, 7)).text)  # `Date` is in seconds
    await wrong_by(rig, "right again")
    assert not rig.rows("SELECT * FROM outages")


async def test_health_reports_an_overdue_backup(rig):
    await until(lambda: "Backed up" in rig.log)
    await rig.settle()
    assert await health(rig) == (0, "Healthy.\n")
    folder = rig.database.parent / "backups"
    folder.rename(folder.with_name("away"))
    folder.write_text("in the way")
    await rig.pass_time(days=1)
    await rig.settle()
    status, words = await health(rig)
    assert (status, "codebreaker-2026-03-03.db, is overdue" in words) == (1, True)
