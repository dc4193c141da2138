"""What docs/privacy.md promises, held against the database's bytes and all of Discord."""

import json

import pytest

from tests.loopback import until, walk
from tests.soak.rig import accepted, control
from tests.wire.test_daily import DAY, code_of
from tests.wire.test_matches import SECRETS
from tests.wire.test_strict import wait

THEM, RIVAL, NAME = 712345678901234567, 8, "Zebedee"


async def duel(rig, host, guest, *, warned=False):
    discord = rig.discord
    card = (await discord.slash("duel", user=host, opponent=guest, pace="live")).message
    await discord.click(card, "Accept", user=guest)
    await rig.settle()
    await play_out(rig, card["id"], host, guest, warned=warned)
    return card["id"]


async def play_out(rig, thread, *users, warned=False):
    secrets = [*SECRETS.values()]
    for user, code in zip(users, secrets, strict=True):
        await rig.discord.slash("secret", user=user, where=thread, code=code)
    await wait(rig, minutes=4.1 if warned else 1)
    for user, code in zip(users, reversed(secrets), strict=True):
        await rig.discord.slash("guess", user=user, where=thread, code=code)
    await rig.settle()


async def catch_up(rig):
    for _ in range(4):
        await wait(rig, minutes=1)


@pytest.fixture
async def past(rig):
    """Five days of solves, named on their posts and in the next recaps, and then a long pause."""
    discord = rig.discord
    discord.names[THEM] = NAME
    await discord.slash("setup", time="7am", role=discord.add_role(discord.guilds[0]))
    for day in range(DAY, DAY + 5):
        for user in (THEM, RIVAL):
            await discord.slash("daily", user=user)
            await discord.slash("guess", user=user, code=code_of(rig, day))
        await wait(rig, days=1)
    await discord.click((await discord.slash("setup")).message, "Pause")
    await wait(rig, days=3)
    assert sum(NAME in json.dumps(post) for post in discord.public()) == 6


def traces(rig):
    """Every public message and thread title that has their name or their id."""
    shown = [json.dumps([m["content"], m["components"]]) for m in rig.discord.public()]
    titles = [thread["name"] for thread in rig.discord.threads()]
    return [text for text in (*shown, *titles) if NAME in text or f"<@{THEM}>" in text]


def files_with_them(rig):
    marks = (NAME.encode(), THEM.to_bytes(8), str(THEM).encode())
    files = rig.database.parent.glob("codebreaker.db*")
    return [file.name for file in files if any(mark in file.read_bytes() for mark in marks)]


async def delete(discord, where=None):
    asked = await discord.click((await discord.slash("privacy", THEM, where)).message, "Delete")
    assert accepted(await discord.click(asked.message, "Delete everything"))


@pytest.mark.usefixtures("past")
@pytest.mark.parametrize("how", ["hide", "bar", "reset"])
async def test_no_post_names_someone_who_is_off_the_leaderboards(rig, how):
    discord = rig.discord
    if how == "hide":
        await discord.slash("settings", user=THEM, hidden=True)
    elif how == "bar":
        await discord.slash("admin bar", player=THEM)
    else:
        await discord.click((await discord.slash("admin reset")).message, "Reset")
    await catch_up(rig)
    assert traces(rig) == []


@pytest.mark.usefixtures("past")
async def test_deletion_leaves_nothing_in_the_database_or_in_all_that_the_bot_can_edit(rig):
    discord = rig.discord
    discord.announces_threads = True
    await discord.slash("settings", user=THEM, reminder="9pm")
    old = await duel(rig, THEM, RIVAL, warned=True)
    [result] = rig.showing(old, "match.rematch")
    for user in (RIVAL, THEM):
        await discord.click(result, "Rematch", user=user)
        await wait(rig, seconds=11)
    await play_out(rig, old, RIVAL, THEM)
    await wait(rig, days=9)
    await duel(rig, RIVAL, THEM)
    for command, user, options in (
        ("duel", RIVAL, {"opponent": THEM}),
        ("play", THEM, {}),
        ("round", THEM, {}),
    ):
        card = (await discord.slash(command, user=user, **options)).message
        await wait(rig, seconds=11)
    await discord.click(card, "Join", user=RIVAL)
    await discord.click(discord.public(card["id"])[0], "Start", user=THEM)
    await rig.settle()
    assert len(traces(rig)) > 20
    assert files_with_them(rig)

    await delete(discord)
    assert files_with_them(rig) == []
    await catch_up(rig)

    assert traces(rig) == []
    assert files_with_them(rig) == []
    assert discord.channels[old]["thread_metadata"]["archived"]
    assert discord.channels[old]["name"] == "Duel"
    assert control(result, "match.rematch")
    assert any(part.get("type") == 12 for part in walk(discord.public(old)[0]["components"]))


@pytest.mark.usefixtures("past")
async def test_a_deletion_while_the_bot_is_out_of_the_server_is_shown_when_it_returns(rig):
    discord = rig.discord
    await duel(rig, THEM, RIVAL)
    discord.leave(discord.guilds[0])
    await until(lambda: rig.value("SELECT MAX(removed_at) FROM servers"))
    await delete(discord, where=discord.dm(THEM))
    await catch_up(rig)
    discord.join(discord.guilds[0])
    await wait(rig, minutes=11)
    await catch_up(rig)
    assert traces(rig) == []


async def test_the_log_is_emptied_once_a_long_read_is_out_of_the_way(rig):
    rig.discord.names[THEM] = NAME
    await rig.discord.slash("daily", user=THEM)
    with rig.snapshot():
        assert rig.rows("SELECT * FROM members")
        await delete(rig.discord)
        assert accepted(await rig.discord.slash("daily", user=RIVAL))
    await catch_up(rig)
    assert files_with_them(rig) == []
