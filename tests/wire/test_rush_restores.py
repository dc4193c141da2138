"""A rush's messages tell one story after a restore from before it began."""

import pytest

from bot.db import backups
from tests.loopback import button, text_of
from tests.wire.test_restores import restore


@pytest.mark.parametrize("hours", [0, 2])
async def test_one_that_began_in_the_lost_time_is_over_and_offers_no_play(rig, tmp_path, hours):
    discord, saved = rig.discord, tmp_path / "saved.db"
    card = (await discord.slash("rush", starts="in 20 minutes", minutes=30)).message
    await discord.click(card, "Join", user=7)
    await backups.back_up(str(rig.database), saved)
    await rig.pass_time(minutes=20)
    await rig.settle()
    assert [bool(button(message, "Play")) for message in discord.public()] == [True, True]

    await rig.stop()
    discord.clock.jump(hours=hours)
    await restore(rig, saved)
    assert discord.public() == [card]
    assert "its result was lost" in text_of(card)
    assert not button(card, "Play")


async def test_a_repeat_whose_card_went_up_in_the_lost_time_is_over_too(rig, tmp_path):
    discord, saved = rig.discord, tmp_path / "saved.db"
    await discord.slash("rush", starts="in 5 minutes", weekly=True, minutes=3)
    for minutes in (5, 3):
        await rig.pass_time(minutes=minutes)
        await rig.settle()
    await backups.back_up(str(rig.database), saved)
    await restore(rig, saved)
    assert len(discord.public()) == 1  # the next card is not due yet

    for wait in ({"days": 6}, {"hours": 23, "minutes": 48}):
        await rig.pass_time(**wait)
        await rig.settle()
    card = discord.public()[-1]
    assert button(card, "Play")
    await restore(rig, saved)
    assert "its result was lost" in text_of(card)
