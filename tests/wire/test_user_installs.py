"""On a player's own account: in a group DM, and in servers that the bot is not in."""

import pytest

from bot.core.config import Settings
from bot.db import backups
from tests.loopback import APP, text_of, until, walk
from tests.operating import codebreaker
from tests.soak.rig import accepted, control, controls
from tests.wire.test_daily import code_of, solve

ANN, BOB = 7, 8
OF_SERVERS = ("servers", "members", "results", "standings", "messages", "ratings", "wins")
PRIVATE = {
    **{name: {} for name in ("daily", "archive", "practice", "learn", "pegs")},
    **{name: {} for name in ("games", "stats", "settings", "privacy", "help", "play")},
    "secret": {"code": "RBRY"},
    "guess": {"code": "RROO"},
    "make": {"code": "123"},
    "leaderboard": {"private": True},
    "rush": {"solo": True},
}
WALKED_APART = ("solve", "duel", "round")
PASTED = """682 one correct and well placed
614 one correct but misplaced
206 two correct but misplaced
738 nothing is correct
780 one correct but misplaced"""


@pytest.fixture
async def installed(rig):
    """The portal's switch is on, and Ann alone has the app."""
    rig.discord.user_install = True
    rig.discord.installers.add(ANN)
    await rig.restart()
    return rig


def foreign_channel(discord, *, has_commands=False):
    discord.add_without_bot(has_commands=has_commands)
    return discord.general[-1]


def links(reply):
    return [part["url"] for part in walk(reply.message["components"]) if "url" in part]


def assert_only_answered(rig):
    assert not [r for r in rig.discord.requests if r.path.startswith(("/channels", "/guilds"))]
    assert not [table for table in OF_SERVERS if rig.rows(f"SELECT 1 FROM {table}")]


async def test_the_commands_follow_the_portals_switch(rig):
    discord = rig.discord

    def offered(name):
        return discord.commands[name]["integration_types"], discord.commands[name]["contexts"]

    assert (offered("daily"), offered("setup")) == (([0], [0, 1]), ([0], [0]))
    assert not links(await discord.slash("help"))

    discord.user_install = True
    await rig.restart()
    assert offered("daily") == ([0, 1], [0, 1, 2])
    assert offered("setup") == offered("admin") == ([0], [0])
    [link] = links(await discord.slash("help"))
    assert link.endswith(f"client_id={APP}&scope=applications.commands&integration_type=1")
    assert link in rig.log


async def test_if_discord_refuses_user_installs_it_runs_without_them(rig):
    discord = rig.discord
    discord.user_install = True
    discord.commands.clear()
    discord.faults.add("PUT */commands", status=400)
    await rig.restart()
    assert "refused the commands for user installs" in rig.log
    assert discord.commands["daily"]["integration_types"] == [0]
    assert not links(await discord.slash("help"))


async def test_every_private_command_works_and_no_server_is_stored(installed):
    rig, discord = installed, installed.discord
    commands_alone = foreign_channel(discord, has_commands=True)
    places = discord.add_group_dm(ANN, BOB), foreign_channel(discord), commands_alone
    assert {*PRIVATE, *WALKED_APART, "setup", "admin"} == {*discord.commands}
    for where in places:
        here = {"user": ANN, "where": where}
        for name, options in PRIVATE.items():
            reply = await discord.slash(name, **options, **here)
            assert (accepted(reply), reply.ephemeral) == (True, True), name
        pasted = await discord.submit(await discord.slash("solve", **here), PASTED)
        assert accepted(pasted)
        assert "solo:True" in (await discord.slash("rush", **here)).text
        assert (await discord.slash("setup", **here)).delivered == (where == commands_alone)
        assert (await discord.slash("daily", user=BOB, where=where)).delivered == (
            where == commands_alone
        )
        await rig.pass_time(days=1)
    await rig.settle()
    assert_only_answered(rig)


async def test_a_friend_with_no_install_plays_a_made_lock_and_a_challenge(installed):
    rig, discord = installed, installed.discord
    for where in (discord.add_group_dm(ANN, BOB), foreign_channel(discord)):
        here = {"user": ANN, "where": where}
        made = (await discord.slash("make", code="123", **here)).message
        assert (await discord.click(made, "Print")).message["attachments"]
        await discord.click(made, "Post")
        lock = control((await discord.slash("practice", **here)).message, "lock.unlock")
        code = code_of(rig, lock.split(":")[1])
        await discord.click((await discord.slash("guess", code=code, **here)).message, "Challenge")
        for card, answer in zip(discord.public(where), ("123", code), strict=True):
            board = await press(discord, card, "Play", BOB)
            await discord.submit(await discord.press(board, control(board, "lock.type")), answer)
            await press(discord, card, "Play", BOB)
            assert "player-i" in text_of(card)
    await discord.slash("settings", hidden=True, user=ANN, where=where)
    await press(discord, card, "Play", BOB)
    assert "player-h" not in text_of(card)
    await rig.pass_time(days=31)
    await rig.settle()
    assert not rig.rows("SELECT 1 FROM challenges UNION SELECT 1 FROM group_members")
    assert_only_answered(rig)


async def test_a_share_goes_only_where_it_can_be_seen(installed):
    rig, discord = installed, installed.discord
    channel, group = foreign_channel(discord), discord.add_group_dm(ANN, BOB)
    server, result = discord.servers[discord.guilds[-1]], (await solve(rig, ANN, channel)).message
    discord.set_permissions(channel, ANN, use_external_apps=False)
    assert "Copy this" in (await discord.click(result, "Share")).text
    discord.set_permissions(channel, ANN, use_external_apps=True)
    server.hushes_apps = True
    hushed = await discord.click(result, "Share")
    await until(lambda: "only to you" in hushed.text)
    assert (discord.public(), rig.column("SELECT shared FROM attempts")) == ([], [0])

    await discord.click((await discord.slash("daily", user=ANN, where=group)).message, "Share")
    [share] = discord.public(group)
    assert control((await discord.click(share, "Play", user=BOB)).message, "lock.unlock")
    assert_only_answered(rig)


async def press(discord, card, label, user):
    """Gives the private answer, which follows the acknowledgement that keeps the card editable."""
    reply = await discord.click(card, label, user=user)
    await until(lambda: reply.follow_ups)
    return reply.follow_ups[0]


async def test_a_friend_with_no_install_plays_a_duel_by_buttons_through_a_restart(installed):
    rig, discord = installed, installed.discord
    for where in (discord.add_group_dm(ANN, BOB), foreign_channel(discord)):
        card = (await discord.slash("duel", user=ANN, where=where, opponent=BOB)).message
        assert discord.notifications[-1].to == BOB
        await press(discord, card, "Accept", BOB)
        await until(lambda card=card: control(card, "match.random"))
        await discord.slash("secret", code="RBRY", user=ANN, where=where)
        await rig.restart(minutes=20)
        picker = await press(discord, card, "Random", BOB)
        await discord.submit(await discord.press(picker, control(picker, "match.type")), "RBRY")
        await until(lambda card=card: "cracked it in 1" in text_of(card))
        await rig.pass_time(minutes=20)  # so no token can edit the card any more
        await discord.slash("guess", code="RRRR", user=ANN, where=where)
        await rig.settle()
        assert not control(card, "match.rematch")
        await discord.click(card, "Refresh", user=BOB)
        assert control(card, "match.rematch")
        assert discord.public(where) == [card]
    assert_only_answered(rig)


async def test_a_card_plays_on_unrated_when_its_server_adds_the_bot(installed):
    rig, discord = installed, installed.discord
    here = {"user": ANN, "where": foreign_channel(discord)}
    card = (await discord.slash("duel", **here)).message
    discord.join(discord.guilds[-1])
    await rig.settle()
    await press(discord, card, "Accept", BOB)
    await until(lambda: control(card, "match.random"))
    for user in (ANN, BOB):
        await discord.slash("secret", code="RBRY", **here | {"user": user})
    for user, code in ((ANN, "RBRY"), (BOB, "RRRR")):
        await discord.slash("guess", code=code, **here | {"user": user})
    await until(lambda: control(card, "match.rematch"))
    assert not discord.threads()
    assert not rig.rows("SELECT 1 FROM ratings UNION SELECT 1 FROM duel_results")


async def test_any_press_takes_a_name_off_a_leaderboard_from_before_the_bot_was_added(installed):
    rig, discord = installed, installed.discord
    here = {"user": ANN, "where": foreign_channel(discord)}
    await solve(rig, **here)
    posted = (await discord.slash("leaderboard", **here)).message
    assert "player-h" in text_of(posted)
    discord.join(discord.guilds[-1])
    await discord.slash("settings", hidden=True, **here)
    period = next(each for each in controls(posted) if "period" in each)
    await discord.select(posted, period, "week", user=BOB)
    assert "player-h" not in text_of(posted)


async def test_a_reply_that_turns_private_starts_no_game(installed):
    rig, discord = installed, installed.discord
    here = {"user": ANN, "where": foreign_channel(discord)}
    discord.set_permissions(here["where"], ANN, use_external_apps=False)
    assert "only to you" in (await discord.slash("duel", **here)).text
    assert not rig.rows("SELECT * FROM matches")
    made = (await discord.slash("make", code="123", **here)).message
    assert "only to you" in (await discord.click(made, "Post")).text

    discord.set_permissions(here["where"], ANN, use_external_apps=True)
    server = discord.servers[discord.guilds[-1]]
    server.hushes_apps, server.locale = True, "de"
    hushed = await discord.slash("round", **here)
    await until(lambda: "only to you" in hushed.text)
    assert hushed.original["id"] in discord.messages.deleted
    assert rig.column("SELECT is_open FROM matches") == [0]

    server.hushes_apps = False
    assert "Mitmachen" in (await discord.slash("round", **here)).text


async def test_a_restore_reopens_no_card_whose_secrets_may_have_been_shown(installed, tmp_path):
    rig, discord = installed, installed.discord
    card = (await discord.slash("duel", user=ANN, where=discord.add_group_dm(ANN, BOB))).message
    await press(discord, card, "Accept", BOB)
    await codebreaker("backup", tmp_path / "saved.db", CODEBREAKER_DATABASE=rig.database)
    await rig.stop()
    await backups.restore(Settings(database=str(rig.database)), tmp_path / "saved.db")
    await rig.start()
    await rig.settle()
    await press(discord, card, "Random", BOB)
    assert "result was lost" in text_of(card)
    assert_only_answered(rig)
