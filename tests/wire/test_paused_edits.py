"""Discord slows the edits of some messages, and play goes on."""

from tests.loopback import button, text_of, until
from tests.soak.rig import control
from tests.wire import test_rush
from tests.wire.test_daily import DAY, code_of
from tests.wire.test_matches import GUEST, HOST, challenge, crack, duel, last_action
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


async def test_a_paused_post_holds_up_no_later_one(rig):
    discord = rig.discord
    await discord.slash("setup", time="00:00")
    await wait(rig, hours=15, minutes=50)
    [post] = discord.public()
    discord.limits.pause_edits(post, minutes=20)
    await discord.click(post, "Play", user=7)
    await discord.slash("guess", user=7, code=code_of(rig))
    await wait(rig, minutes=1)
    await wait(rig, minutes=10)
    assert len(discord.public()) == 2
    assert "Solved by 1 player" not in text_of(post)
    await wait(rig, minutes=11)
    assert "Solved by 1 player" in text_of(post)


async def test_erasing_a_name_from_old_posts_holds_up_no_live_card(rig):
    discord, leaver = rig.discord, 70
    discord.names[leaver] = "Zebedee"
    await discord.slash("setup", time="7am")
    for day in range(DAY, DAY + 8):
        await discord.slash("daily", user=leaver)
        await discord.slash("guess", user=leaver, code=code_of(rig, day))
        await wait(rig, days=1)
    await wait(rig, hours=2)

    def naming():
        return sum("Zebedee" in text_of(message) for message in discord.public())

    card, named = await challenge(rig), naming()
    privacy = (await discord.slash("privacy", user=leaver)).message
    await discord.click(privacy, "Delete")
    await discord.click(privacy, "Delete everything")
    await until(lambda: naming() < named)
    await discord.click(card, "Accept", user=GUEST)
    await until(lambda: button(card, "Open thread"))
    assert naming()
    await wait(rig, minutes=1)
    assert not naming()
    assert not discord.statuses[429]
