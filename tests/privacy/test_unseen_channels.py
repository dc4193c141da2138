"""A name that must leave a channel that the bot cannot see goes once it can."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.time import DAY, HOUR, MINUTE
from tests.challenges.test_challenges import send, take
from tests.matches.table import Table
from tests.rush.test_rush_endings import result_of


def blind_the_bot(world):
    hidden = discord.Permissions(view_channel=True).value
    world.env.backend.set_overwrite(
        world.channel.id, Overwrite(world.env.bot.user.id, 1, deny=hidden)
    )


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
    blind_the_bot(world)
    await world.ann.in_dm.delete_data()
    for _ in range(3):
        await world.wait(MINUTE)
    assert "Ann" in message
    world.env.backend.delete_overwrite(world.channel.id, world.env.bot.user.id)
    await world.wait(10 * MINUTE)
    assert "Ann" not in message


async def test_a_closed_challenge_is_erased_though_its_card_has_to_wait(world):
    await take(world.bob, card := await a_challenge(world))
    await world.wait(HOUR)
    blind_the_bot(world)
    await world.wait(8 * DAY)
    async with world.app.db.read() as tx:
        for table in ("challenges", "challenge_solves"):
            assert not await tx.rows(f"SELECT 1 FROM {table}")
    world.env.backend.delete_overwrite(world.channel.id, world.env.bot.user.id)
    await world.wait(10 * MINUTE)
    assert (card.text, card.buttons) == ("🔐 This challenge has closed.", [])
