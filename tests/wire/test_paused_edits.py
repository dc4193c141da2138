"""Discord pauses the edits of one message for twenty minutes, and its game goes on."""

from tests.loopback import button, text_of
from tests.soak.rig import control
from tests.wire import test_rush
from tests.wire.test_matches import HOST, crack, duel, last_action
from tests.wire.test_strict import wait


async def test_a_rush_begins_calls_its_players_and_ends_on_time(rig):
    discord = rig.discord
    card = (await discord.slash("rush", minutes=3, starts="in 10 minutes")).message
    await wait(rig, seconds=6)
    discord.limits.pause_edits(card, minutes=20)
    await discord.click(card, "Join", user=7)
    await wait(rig, seconds=6)
    await wait(rig, minutes=10)
    _, call = discord.public()
    await discord.click(call, "Play", user=7)
    await test_rush.crack(rig, 7)

    await wait(rig, minutes=3)
    _, result = discord.public()
    assert "1 point" in text_of(result)
    assert control(card, "rush.join")
    await wait(rig, minutes=8)
    assert not control(card, "rush.join")
    assert discord.statuses[429] == 1


async def test_a_duel_warns_forfeits_and_gives_its_result(rig):
    discord, thread = rig.discord, await duel(rig, pace="live")
    card, [board] = discord.messages[thread], discord.public(thread)
    for message in (card, board):
        discord.limits.pause_edits(message, minutes=20)
    await crack(rig, thread, HOST)
    await wait(rig, minutes=4.1)
    assert last_action(rig, thread) == "warned"
    await wait(rig, minutes=1.1)
    assert rig.showing(thread, "match.rematch")
    assert "wins" not in text_of(card)

    await wait(rig, minutes=15)
    assert "wins" in text_of(card)
    assert not button(board, "Resign")
