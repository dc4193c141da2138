"""A rush through crashes of the real process, and a crowd."""

import asyncio

from tests.loopback import button, text_of
from tests.soak.rig import accepted, control


async def crack(rig, user):
    code = rig.value("SELECT code FROM runs JOIN puzzles USING (puzzle_id) WHERE user_id = ?", user)
    return await rig.discord.slash("guess", user=user, code=code)


async def test_each_message_comes_once_and_the_win_counts_once_though_it_dies_at_every_step(rig):
    discord = rig.discord
    sends = f"POST /channels/{discord.general[0]}/messages"
    async with rig.dying_in("POST /interactions/*", when=lambda request: request.body["type"] == 4):
        card = (await discord.slash("rush", minutes=3, starts="in 20 minutes")).message
    await discord.click(card, "Join", user=7)
    async with rig.dying_in(sends):
        await rig.pass_time(minutes=17)
    await rig.restart(minutes=20)
    for user in (7, 8):
        await discord.click(card, "Play", user=user)
    await crack(rig, 8)
    await rig.restart(hours=2)
    await asyncio.gather(crack(rig, 8), crack(rig, 8), crack(rig, 7))
    _, call = discord.public()
    async with rig.dying_in(sends):
        await rig.pass_time(minutes=3)
    await rig.pass_time(seconds=6)
    await rig.settle()

    _, result = discord.public()
    assert [told.to for told in discord.notifications] == [7]
    assert button(call, "Play")
    assert "2 points" in text_of(result)
    assert not control(card, "rush.play")
    assert rig.column("SELECT user_id FROM wins") == [8]


async def test_a_crowd_is_called_in_one_message_and_those_past_it_are_told(rig):
    discord = rig.discord
    card = (await discord.slash("rush", starts="in 1 hour", minutes=3)).message
    replies = [await discord.click(card, "Join", user=10**18 + n) for n in range(83)]
    assert all(map(accepted, replies))
    assert sum("can mention only" in reply.text for reply in replies) == 3
    await rig.pass_time(hours=1)
    await rig.settle()
    assert (len(discord.public()), len(discord.notifications)) == (2, 80)
