"""Someone who may not write in a channel starts no game there, by any button or command."""

from tests.soak.rig import accepted
from tests.wire.test_matches import GUEST, HOST, challenge, crack, duel


async def test_they_cannot_accept_a_challenge(rig):
    discord, card = rig.discord, await challenge(rig)
    discord.set_permissions(discord.general[0], user=GUEST, send_messages=False)
    refused = await discord.click(card, "Accept", user=GUEST)
    await rig.settle()
    assert (refused.ephemeral, "cannot write" in refused.text) == (True, True)
    assert not discord.threads()
    assert "declined" in (await discord.click(card, "Decline", user=GUEST)).text


async def test_they_cannot_start_one_by_way_of_an_earlier_games_thread(rig):
    discord, thread = rig.discord, await duel(rig)
    for user in (HOST, GUEST):
        await crack(rig, thread, user)
    await rig.settle()
    result = discord.public(thread)[-1]
    discord.set_permissions(discord.general[0], user=GUEST, send_messages=False)
    refusals = [
        await discord.click(result, "Rematch", user=GUEST),
        await discord.slash("round", user=GUEST, where=thread),
    ]
    offer = (await discord.click(result, "Rematch", user=HOST)).message
    refusals.append(await discord.click(offer, "Accept", user=GUEST))
    assert [(r.ephemeral, "cannot write" in r.text) for r in refusals] == [(True, True)] * 3


async def test_they_can_join_a_round_only_if_its_thread_is_open_to_them(rig):
    discord, channel = rig.discord, rig.discord.general[0]
    card = (await discord.slash("round", user=HOST)).message
    await rig.settle()
    for in_threads in (False, True):
        discord.set_permissions(
            channel, user=GUEST, send_messages=False, send_messages_in_threads=in_threads
        )
        assert accepted(await discord.click(card, "Join", user=GUEST)) == in_threads
