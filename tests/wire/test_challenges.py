"""A challenge's card outlasts a kill and a restore."""

from bot.db import backups
from tests.loopback import button, text_of
from tests.wire.test_restores import restore


async def test_a_card_in_the_backup_plays_on_and_one_after_it_closes_when_pressed(rig, tmp_path):
    discord, saved = rig.discord, tmp_path / "saved.db"

    async def post(code):
        return (
            await discord.click((await discord.slash("make", code=code)).message, "Post")
        ).message

    async def solve(user):
        await discord.click(kept, "Play", user=user)
        await discord.slash("guess", user=user, code="123")
        await rig.pass_time(minutes=1)
        await rig.settle()

    kept = await post("123")
    await rig.restart()
    await solve(7)
    await backups.back_up(str(rig.database), saved)
    await solve(8)
    lost = await post("456")
    assert "`2`" in text_of(kept)
    await restore(rig, saved)
    await rig.pass_time(minutes=1)
    await rig.settle()
    assert ("`1`" in text_of(kept), "`2`" in text_of(kept)) == (True, False)
    await solve(9)
    assert "`2`" in text_of(kept)
    await discord.click(lost, "Play", user=7)
    assert (len(discord.public()), button(lost, "Play")) == (2, None)
