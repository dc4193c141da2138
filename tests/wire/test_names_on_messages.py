"""A hidden or deleted player's name leaves shares and posted leaderboards."""

import json

import pytest

from tests.loopback import text_of, until
from tests.soak.rig import accepted, control
from tests.wire.test_daily import solve
from tests.wire.test_privacy import NAME, RIVAL, THEM, catch_up, delete, files_with_them, traces
from tests.wire.test_restores import is_public_reply
from tests.wire.test_shares import is_a_share, shares
from tests.wire.test_strict import wait


@pytest.fixture
async def solved(rig):
    """Their private result. The rival has solved too."""
    rig.discord.names |= {THEM: NAME, RIVAL: "Rival"}
    await solve(rig, RIVAL)
    return (await solve(rig, THEM)).message


async def hide(discord):
    await discord.slash("settings", user=THEM, hidden=True)


@pytest.mark.parametrize("leave", [hide, delete])
async def test_their_share_goes_and_the_leaderboard_keeps_everyone_else(rig, solved, leave):
    discord = rig.discord
    await discord.click(solved, "Share")
    await discord.click((await discord.slash("daily", user=RIVAL)).message, "Share")
    posted = [(await discord.slash("leaderboard", user=user)).message for user in (THEM, RIVAL)]
    await wait(rig, days=3)
    assert len(traces(rig)) == 3

    await leave(discord)
    await catch_up(rig)
    assert traces(rig) == []
    assert ["Rival" in text_of(share) for share in shares(discord)] == [True]
    for leaderboard in posted:
        assert "Rival" in text_of(leaderboard)  # still the date that it showed
        assert str(THEM) not in json.dumps(leaderboard["components"])
    assert bool(files_with_them(rig)) == (leave is hide)


async def test_a_leaderboard_that_was_turned_to_them_loses_them_too(rig, solved):
    discord = rig.discord
    posted = (await discord.slash("leaderboard", user=RIVAL, board="duels")).message
    await discord.select(posted, control(posted, "board.pick"), "daily", user=RIVAL)
    await until(lambda: rig.rows("SELECT * FROM message_names"))
    assert NAME in text_of(posted)
    await hide(discord)
    await catch_up(rig)
    assert traces(rig) == []
    assert "Rival" in text_of(posted)


async def test_both_are_found_though_the_bot_died_before_it_knew_their_ids(rig, solved):
    discord = rig.discord
    async with rig.dying_in("POST /channels/*/messages", when=is_a_share):
        await discord.click(solved, "Share")
    async with rig.dying_in("POST /interactions/*", when=is_public_reply):
        await discord.slash("leaderboard", user=RIVAL)
    assert len(traces(rig)) == 2
    await delete(discord)
    await catch_up(rig)
    assert traces(rig) == []


async def test_what_a_hidden_player_chooses_to_share_stays_until_they_delete(rig, solved):
    discord = rig.discord
    await hide(discord)
    assert accepted(await discord.click(solved, "Share"))
    await catch_up(rig)
    assert len(shares(discord)) == 1
    await delete(discord)
    await catch_up(rig)
    assert shares(discord) == []


async def test_they_go_once_the_bot_is_back_in_the_server(rig, solved):
    discord = rig.discord
    await discord.click(solved, "Share")
    await discord.slash("leaderboard", user=RIVAL)
    discord.leave(discord.guilds[0])
    await until(lambda: rig.value("SELECT MAX(removed_at) FROM servers"))
    await delete(discord, where=discord.dm(THEM))
    await catch_up(rig)
    discord.join(discord.guilds[0])
    await wait(rig, minutes=11)
    assert traces(rig) == []
