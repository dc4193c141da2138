"""The tiles get onto Discord once, and boards are text whenever the set is not whole."""

import pytest

from tests.loopback import ADMIN, until
from tests.loopback.payloads import words_of
from tests.tiles import ALL_TILES, names_in

UPLOAD = "POST /applications/*/emojis"


def about_emoji(rig, method):
    asked = (request for request in rig.discord.requests if request.method == method)
    return [request for request in asked if "/emojis" in request.path]


async def is_tiled(rig):
    board = (await rig.discord.slash("daily", user=7)).message
    return bool(names_in(words_of(board)))


async def restart(rig):
    looks = len(about_emoji(rig, "GET"))
    await rig.restart()
    await until(lambda: len(about_emoji(rig, "GET")) > looks)


async def test_they_are_uploaded_once_through_a_crash_and_beside_other_emoji(rig):
    discord = rig.discord
    await rig.stop()
    discord.emoji.clear()
    theirs = dict(discord.add_emoji("party", by=ADMIN))
    stuck = discord.faults.add(UPLOAD, skip=20, hang=True, stored=True)
    await rig.start()
    await until(lambda: stuck.fired)
    assert not await is_tiled(rig)

    await rig.restart()
    await until(lambda: "Uploaded" in rig.log)
    assert await is_tiled(rig)
    await restart(rig)
    assert await is_tiled(rig)
    uploaded = [request.body["name"] for request in about_emoji(rig, "POST")]
    assert uploaded == [tile.name for tile in ALL_TILES]
    assert discord.emoji["party"] == theirs
    assert not about_emoji(rig, "DELETE") + about_emoji(rig, "PATCH")


@pytest.mark.parametrize("why", ["refused", "name taken"])
async def test_boards_are_text_if_one_cannot_be_uploaded(rig, why):
    del rig.discord.emoji["7_out"]
    if why == "refused":
        rig.discord.faults.add(UPLOAD, status=400, code=30008)
    else:
        rig.discord.add_emoji("7_out", by=ADMIN)
    await rig.restart()
    await until(lambda: "Could not look up or upload the tiles" in rig.log)
    assert not await is_tiled(rig)


async def test_a_press_counts_and_is_shown_as_text_if_a_tile_was_just_deleted(rig):
    discord = rig.discord
    await until(lambda: about_emoji(rig, "GET"))
    board = (await discord.slash("daily", user=7)).message
    assert names_in(words_of(board))
    del discord.emoji["9_"]
    pressed = await discord.click(board, "4", user=7)
    assert "# 4" in words_of(pressed.message)
    assert rig.column("SELECT dial FROM attempts") == ["4??"]
    assert not await is_tiled(rig)

    await until(lambda: "Uploaded 1 " in rig.log, 90)  # at its next look
    assert await is_tiled(rig)
