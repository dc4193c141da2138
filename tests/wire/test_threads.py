"""Threads that Discord is strict about: their names, who may be added, and the bot's own access."""

import pytest

from tests.loopback import APP, button
from tests.soak.rig import accepted
from tests.wire.test_daily import solve
from tests.wire.test_matches import GUEST, challenge, set_secrets
from tests.wire.test_strict import wait


async def behind_more(rig, user):
    """Their solved daily, showing Discuss."""
    return (await rig.discord.click((await solve(rig, user)).message, "More")).message


@pytest.mark.parametrize("code", [20031, 50035])
async def test_a_game_starts_though_discovery_refuses_a_players_name(rig, code):
    discord = rig.discord
    discord.names[GUEST] = "Rude Word"
    discord.servers[discord.guilds[0]].forbidden_words["rude"] = code
    card = await challenge(rig)
    await discord.click(card, "Accept", user=GUEST)
    await rig.settle()
    assert [thread["name"] for thread in discord.threads()] == ["Duel"]
    await set_secrets(rig, card["id"])


async def test_discuss_adds_a_solver_without_manage_threads_and_nobody_else_can(rig):
    discord = rig.discord
    discord.set_permissions(discord.guilds[0], create_private_threads=True)
    assert accepted(await discord.click(await behind_more(rig, 7), "Discuss"))
    [thread] = discord.threads()
    assert not thread["thread_metadata"]["invitable"]

    solved = await behind_more(rig, 8)
    discord.faults.add("PATCH /channels/*", status=503, skip=1)  # so it is left open to invitations
    await discord.click(solved, "Discuss")
    assert accepted(await discord.click(solved, "Discuss"))
    assert discord.thread_members[thread["id"]] == {int(APP), 7, 8}
    assert not thread["thread_metadata"]["invitable"]


async def test_discuss_makes_one_thread_though_discord_fails_before_and_after_making_it(rig):
    discord = rig.discord
    discord.set_permissions(discord.guilds[0], create_private_threads=True)
    solved = await behind_more(rig, 7)
    for is_made in (False, True):
        discord.faults.add("POST /channels/*/threads", status=502, stored=is_made)
        failed = await discord.click(solved, "Discuss")
        assert (failed.ephemeral, accepted(failed), len(discord.threads())) == (
            True,
            False,
            is_made,
        )
    assert accepted(await discord.click(solved, "Discuss"))
    [thread] = discord.threads()
    assert discord.thread_members[thread["id"]] == {int(APP), 7}
    assert len(discord.public(thread["id"])) == 1


async def test_discuss_names_the_permission_if_discord_allows_no_other_way(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    discord.set_permissions(guild, create_private_threads=True)
    discord.faults.add("PATCH /channels/*", status=403, code=50013, times=9)
    solved = await behind_more(rig, 7)
    refused = await discord.click(solved, "Discuss")
    assert refused.ephemeral
    assert "Manage Threads" in refused.text

    discord.set_permissions(guild, manage_threads=True)
    assert accepted(await discord.click(solved, "Discuss"))
    assert len(discord.threads()) == 1


async def test_no_game_starts_that_cannot_be_drawn_in_a_private_thread(rig):
    discord = rig.discord
    thread = discord.add_thread(discord.general[0], owner=7)
    for command in ("rush", "round", "duel"):
        refused = await discord.slash(command, user=7, where=thread)
        assert refused.ephemeral
        assert not accepted(refused)
    assert not rig.rows("SELECT * FROM rushes WHERE channel_id = ?", int(thread))
    assert not rig.rows("SELECT * FROM matches")
    assert "Mention me" in (await discord.slash("rush", user=7, where=thread)).text
    for command in ("play", "daily"):
        private = await discord.slash(command, user=7, where=thread)
        assert private.ephemeral
        assert accepted(private)

    discord.thread_members[thread].add(int(APP))
    card = (await discord.slash("rush", user=7, where=thread)).message
    await wait(rig, seconds=61)
    assert button(card, "Play")
