"""A solve is shared exactly once, whatever becomes of the process or of Discord's answer."""

import asyncio
import copy

import pytest

from tests.loopback import until
from tests.soak.rig import accepted, control
from tests.wire.test_daily import solve

PLAYER = 7


def shares(discord, channel=None):
    return [message for message in discord.public(channel) if "solved Crack" in str(message)]


def is_a_share(request):
    """As a message or as a reply, but not the private result."""
    return "solved Crack" in str(request.body)


@pytest.mark.parametrize("arrived", [True, False])
async def test_after_a_crash_another_press_makes_one(rig, arrived):
    discord, solved = rig.discord, copy.deepcopy((await solve(rig, PLAYER)).message)
    fault = discord.faults.add("POST *", when=is_a_share, hang=True, stored=arrived)
    pressing = asyncio.create_task(discord.click(solved, "Share"))
    await until(lambda: fault.fired)
    await rig.restart(minutes=20)  # by which time Discord has forgotten the nonce
    await pressing
    assert len(shares(discord)) == arrived

    result = (await discord.slash("daily", user=PLAYER)).message
    assert not control((await discord.click(result, "Share")).message, "lock.share")
    assert len(shares(discord)) == 1


async def test_a_server_error_that_hides_its_arrival_makes_no_second(rig):
    discord, solved = rig.discord, await solve(rig, PLAYER)
    fault = discord.faults.add("POST *", when=is_a_share, status=502, stored=True)
    await discord.click(solved.message, "Share")
    await until(lambda: not control(solved.message, "lock.share"))
    await rig.settle()
    assert (fault.fired, len(shares(discord))) == (1, 1)


@pytest.mark.parametrize("arrived", [True, False])
async def test_after_an_apology_another_press_makes_one(rig, arrived):
    discord, solved = rig.discord, await solve(rig, PLAYER)
    discord.faults.add("POST *", when=is_a_share, status=503, stored=arrived)
    assert "Sorry" in (await discord.click(solved.message, "Share")).text
    await rig.pass_time(minutes=10)
    assert accepted(await discord.click(solved.message, "Share"))
    assert len(shares(discord)) == 1


async def test_where_the_bot_cannot_write_it_goes_once_as_the_reply(rig):
    discord = rig.discord
    discord.add_without_bot()
    channel = discord.general[-1]
    await solve(rig, PLAYER)
    result = (await discord.slash("daily", user=PLAYER, where=channel)).message
    fault = discord.faults.add("POST *", when=is_a_share, status=502, stored=True)
    await discord.click(result, "Share")
    await until(lambda: rig.column("SELECT shared FROM attempts") == [1])
    assert "already shared" in (await discord.click(result, "Share")).text
    assert (fault.fired, len(shares(discord, channel))) == (1, 1)
