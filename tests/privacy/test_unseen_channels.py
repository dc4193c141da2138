"""A name that must leave a channel that the bot cannot see goes once it can."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.time import HOUR, MINUTE
from tests.challenges.test_challenges import send
from tests.matches.table import Table
from tests.rush.test_rush_endings import result_of


async def a_challenge(world):
    _, card = await send(world.ann)
    return card


def a_rush(world):
    return result_of(world, 2, 1)


async def a_duel(world):
    table = await Table.duel(world)
    await table.guess(world.bob, "RRRR")
    await table.guess(world.ann, "GGOP")
    return table.card


@pytest.mark.parametrize("play", [a_challenge, a_rush, a_duel])
async def test_the_name_goes_once_the_bot_sees_the_channel(world, play):
    message = await play(world)
    await world.wait(HOUR)
    backend, bot = world.env.backend, world.env.bot
    blind = Overwrite(bot.user.id, 1, deny=discord.Permissions(view_channel=True).value)
    backend.set_overwrite(world.channel.id, blind)
    await world.ann.in_dm.delete_data()
    for _ in range(3):
        await world.wait(MINUTE)
    assert "Ann" in message
    backend.delete_overwrite(world.channel.id, bot.user.id)
    await world.wait(10 * MINUTE)
    assert "Ann" not in message
