"""An old backup is put back, under a Discord that has seen all that happened since."""

import shutil

import pytest

from bot.storage import backups
from tests.loopback import button, text_of
from tests.operating import codebreaker
from tests.soak.rig import accepted
from tests.wire.test_matches import GUEST, HOST, challenge, crack, duel, last_action, set_secrets


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved.db"


async def restore(rig, saved, by="restore"):
    await rig.stop()
    if by == "restore":
        assert (
            await codebreaker("restore", saved, CODEBREAKER_DATABASE=rig.database)
        ).exit_code == 0
    else:
        for file in rig.database.parent.glob("codebreaker.db*"):
            file.unlink()
        shutil.copy(saved, rig.database)
    await rig.restart(minutes=10)
    await rig.settle()


@pytest.mark.parametrize("by", ["restore", "cp"])
async def test_nothing_is_sent_again_and_only_games_that_were_still_going_play_on(rig, saved, by):
    discord = rig.discord
    await discord.slash("setup", time="9am")
    await discord.slash("settings", user=9, reminder="9am")
    ended, going = await duel(rig), await duel(rig)
    declined, taken_up = await challenge(rig), await challenge(rig)
    await backups.back_up(str(rig.database), saved)

    await rig.pass_time(hours=2)
    await crack(rig, ended, HOST)
    await discord.slash("guess", user=GUEST, where=ended, code="PPPP")
    await discord.slash("guess", user=GUEST, where=going, code="PPPP")
    await discord.click(declined, "Decline", user=GUEST)
    await discord.click(taken_up, "Accept", user=GUEST)
    await rig.settle()
    await set_secrets(rig, taken_up["id"])  # which edits its board, as a solve does the post
    await discord.slash("daily", user=10)
    await discord.slash("guess", user=10, code=rig.value("SELECT code FROM puzzles"))
    await rig.pass_time(minutes=5)
    await rig.settle()
    sent, told = {m["id"] for m in discord.public()}, len(discord.notifications)
    shown = [text_of(m) for m in (*discord.public(ended), discord.messages[ended], declined)]

    await restore(rig, saved, by)
    assert {m["id"] for m in discord.public()} <= sent
    assert len(discord.notifications) == told
    assert [
        text_of(m) for m in (*discord.public(ended), discord.messages[ended], declined)
    ] == shown
    assert not accepted(await crack(rig, ended, GUEST))
    assert last_action(rig, ended) == "lost"
    assert not rig.rows("SELECT * FROM duel_results")

    assert "P P P P" not in text_of(discord.public(going)[0])
    await discord.click(taken_up, "Accept", user=GUEST)
    await rig.settle()
    await set_secrets(rig, taken_up["id"])
    for thread in (going, taken_up["id"]):
        for user in (HOST, GUEST):
            await crack(rig, thread, user)
        await rig.settle()
        assert sum("🎯" in text_of(m) for m in discord.public(thread)) == 1
        assert sum(bool(button(m, "Review")) for m in discord.public(thread)) == 1
    assert rig.column("SELECT outcome FROM duel_results") == ["draw"] * 4

    await rig.pass_time(days=1)
    await rig.settle()
    assert len(discord.public(discord.dm(9))) == 2
    assert rig.column("SELECT day FROM posts ORDER BY day") == [61, 62]


async def test_a_rush_that_has_ended_stays_ended_and_its_repeat_keeps_its_card(rig, saved):
    discord = rig.discord
    card = (await discord.slash("rush", starts="in 5 minutes", weekly=True, minutes=3)).message
    await rig.pass_time(minutes=5)
    await rig.settle()
    await discord.click(card, "Play", user=7)
    await backups.back_up(str(rig.database), saved)
    for wait in ({"minutes": 3}, {"days": 6}):
        await rig.pass_time(**wait)
    await rig.settle()
    shown = [text_of(message) for message in discord.public()]
    assert len(shown) == 3  # its card, its result, and the next card

    await restore(rig, saved)
    await rig.pass_time(minutes=5)
    await rig.settle()
    assert [text_of(message) for message in discord.public()] == shown
    assert accepted(await discord.click(discord.public()[-1], "Join", user=8))
