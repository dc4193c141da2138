"""Interactions that reach the bot late, as those do that a resumed connection replays."""

import asyncio

import pytest

from tests.loopback import until
from tests.soak.rig import accepted
from tests.wire.test_clocks import wrong_by
from tests.wire.test_daily import code_of
from tests.wire.test_matches import HOST, duel


async def replayed(rig, *actions):
    """They are made while the connection is down, and it resumes forty seconds later."""
    with rig.discord.gateway.lagging():
        made = [asyncio.ensure_future(action) for action in actions]
        await asyncio.gather(*made)
        rig.discord.clock.jump(seconds=40)
        rig.discord.gateway.drop()
    await until(lambda: rig.discord.gateway.resumes)


def play_so_far(rig):
    return [[*map(tuple, rig.rows(f"SELECT * FROM {t}"))] for t in ("attempts", "moves")]


@pytest.mark.parametrize("host_days", [0, 10, -10])
async def test_a_replayed_one_costs_no_clock_try_hint_or_move(rig, host_days):
    discord, thread = rig.discord, await duel(rig)
    if host_days:
        await wrong_by(rig, "10 days", days=host_days)
    board = (await discord.slash("daily", user=7)).message
    before = play_so_far(rig)
    await replayed(
        rig,
        discord.slash("daily", user=8),
        discord.slash("guess", user=7, code=code_of(rig)[::-1]),
        discord.click(board, "Hint"),
        discord.slash("guess", user=HOST, where=thread, code="GGOP"),
        discord.autocomplete("settings", "timezone", "Lon"),
    )
    await until(lambda: rig.log.count("too late to be answered") == 4)
    assert play_so_far(rig) == before
    assert accepted(await discord.slash("daily", user=8))


@pytest.mark.parametrize("seconds", [-2.9, 2.9])
async def test_a_host_whose_clock_is_a_little_off_finds_nothing_late(rig, seconds):
    rig.discord.clock.set_host_error(seconds=seconds)
    await rig.restart()
    assert (await rig.discord.slash("solve")).modal


async def test_one_that_only_looks_late_is_answered(rig):
    discord = rig.discord
    with discord.gateway.lagging():
        made = [asyncio.ensure_future(discord.slash(name, user=7)) for name in ("daily", "solve")]
        await asyncio.sleep(0)
        discord.clock.jump(seconds=40)  # which leaves their three real seconds running
    board, form = await asyncio.gather(*made)
    assert accepted(board)
    assert "Try again" in form.text
