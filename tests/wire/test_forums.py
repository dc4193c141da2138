"""The daily post in a forum or a thread: once a day, kept up to date, and explained by `/setup`."""

import re

from bot.db import backups
from tests.loopback import text_of, walk
from tests.loopback.payloads import FORUM, PRIVATE_THREAD, PUBLIC_THREAD
from tests.soak.rig import accepted, control
from tests.wire.test_daily import DAY, code_of, solve
from tests.wire.test_restores import restore
from tests.wire.test_strict import is_archived, wait

PLAYER, NAME = 7, "player-h"
NEW_POST = "POST /channels/*/threads"


def posts_in(discord, forum):
    return [thread["id"] for thread in discord.threads() if thread["parent_id"] == forum]


def titles(discord, forum):
    return [discord.channels[post]["name"] for post in posts_in(discord, forum)]


async def set_up_a_forum(rig, time="7am"):
    forum = rig.discord.add_forum(rig.discord.guilds[0])
    assert accepted(await rig.discord.slash("setup", channel=forum, time=time))
    await rig.settle()
    return forum


async def warnings(rig, **options):
    return re.findall("⚠️ (.*)", (await rig.discord.slash("setup", **options)).text)


async def test_one_post_a_day_through_a_crash_lost_replies_and_a_restore(rig, tmp_path):
    discord, forum = rig.discord, await set_up_a_forum(rig, "9am")

    def archive_all(_=None):
        for post in posts_in(discord, forum):
            discord.set_thread(post, archived=True)

    async with rig.dying_in(NEW_POST):
        await rig.pass_time(minutes=61)
    # discord.py would repeat the first of these by itself.
    for lost in ({"status": 502}, {"cut": True}, {"status": 503, "on_stored": archive_all}):
        fault = discord.faults.add(NEW_POST, stored=True, **lost)
        await wait(rig, days=1)
        await wait(rig, minutes=10)
        assert fault.fired
    discord.faults.add(NEW_POST, status=502)  # and this one never arrived
    await wait(rig, days=1)
    await wait(rig, minutes=10)

    await backups.back_up(str(rig.database), saved := tmp_path / "saved.db")
    await wait(rig, days=1)
    archive_all()
    await wait(rig, days=1)
    await restore(rig, saved)
    assert titles(discord, forum) == [f"Crack the Code #{DAY + n}" for n in range(7)]
    stored = rig.column("SELECT message_id FROM posts ORDER BY day")
    assert [*map(str, stored)] == posts_in(discord, forum)


async def test_a_post_is_edited_when_archived_waits_when_locked_and_is_let_go_when_deleted(rig):
    discord = rig.discord
    [post] = posts_in(discord, await set_up_a_forum(rig))
    discord.set_thread(post, archived=True)
    await solve(rig, PLAYER)
    await wait(rig, minutes=1)
    assert NAME in text_of(discord.messages[post])
    assert is_archived(discord, post)

    discord.set_thread(post, locked=True)
    await discord.slash("settings", user=PLAYER, hidden=True)
    await wait(rig, minutes=1)
    assert NAME in text_of(discord.messages[post])
    discord.set_thread(post, locked=False)
    await wait(rig, minutes=11)
    assert NAME not in text_of(discord.messages[post])

    discord.delete_channel(post)
    await solve(rig, PLAYER + 1)
    await wait(rig, minutes=1)
    assert not discord.threads()
    assert not rig.rows("SELECT * FROM jobs WHERE kind = 'post_edit' OR failures > 0")


async def test_each_puzzles_share_goes_into_its_days_post_and_discuss_is_not_offered(rig):
    discord, general = rig.discord, rig.discord.general[0]
    discord.set_permissions(discord.guilds[0], create_private_threads=True)
    forum = await set_up_a_forum(rig)
    results = [(await solve(rig, PLAYER)).message]
    board = (await discord.slash("daily", user=PLAYER, lock="hard")).message
    hard = code_of(rig, control(board, "lock.unlock").split(":")[1])
    results.append((await discord.slash("guess", user=PLAYER, code=hard)).message)
    await discord.slash("pegs", user=PLAYER)
    for guess in ("RRRO", "RROR", "RORR", "ORRR", "OOOR", "OORO", "OROO", "ROOO"):
        last = (await discord.slash("guess", user=PLAYER, code=guess)).message
        if control(last, "pegs.share"):
            break
    result = (await discord.slash("daily", user=PLAYER)).message
    assert (control(result, "lock.discuss"), control(result, "lock.more")) == (None, None)
    late = (await solve(rig, PLAYER + 1)).message

    for _ in range(2):
        await wait(rig, days=1)
    post, *_ = posts_in(discord, forum)
    discord.set_thread(post, archived=True)
    for result in (*results, last):
        assert accepted(await discord.click(result, "Share"))
    assert (len(discord.public(post)), discord.public(general)) == (4, [])

    discord.set_thread(post, archived=True, locked=True)
    assert accepted(await discord.click(late, "Share"))
    assert (len(discord.public(post)), len(discord.public(general))) == (4, 1)


async def test_setup_explains_each_trouble_of_a_forum_and_the_post_follows_the_cure(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    server, forum = discord.servers[guild], discord.add_forum(guild)
    needed = {
        "view_channel": "View Channel",
        "send_messages": "Create Posts",
        "attach_files": "Attach Files",
        "read_message_history": "Read Message History",
        "send_messages_in_threads": "Send Messages in Posts",
    }
    for flag, name in needed.items():
        discord.set_permissions(forum, **{flag: False})
        [line] = await warnings(rig, channel=forum)
        assert re.findall(r"\*\*(.*?)\*\*", line) == [name]
        discord.set_permissions(forum, **{flag: True})

    discord.set_tags(forum, "Staff", moderated=["Staff"])
    assert "requires a tag" in (await warnings(rig, time="7am"))[0]
    server.most_active_threads = 0
    discord.set_tags(forum, "Staff", "Bugs", "codebreaker", moderated=["Staff"])
    assert "too many open threads" in (await warnings(rig))[0]
    server.most_active_threads, server.forbidden_words = 1000, {"#": 200001}
    assert "for its words" in (await warnings(rig))[0]
    assert not posts_in(discord, forum)

    server.forbidden_words = {"crack": 200001}
    shown = await discord.slash("setup")
    assert "only its number" in shown.text
    assert "I use **codebreaker**" in shown.text
    assert not control(shown.message, "setup.shares")
    assert "Discuss" not in shown.text
    [post], chosen = posts_in(discord, forum), discord.channels[forum]["available_tags"][-1]
    assert discord.channels[post]["applied_tags"] == [chosen["id"]]

    server.forbidden_words, server.crowded_roles = {}, {role := discord.add_role(guild)}
    await discord.slash("setup", role=role)
    await wait(rig, days=1)
    assert titles(discord, forum) == [f"#{DAY}", f"Crack the Code #{DAY + 1}"]
    [line] = await warnings(rig)
    assert "missed some of that role" in line


async def test_a_thread_takes_posts_and_shares_and_setup_says_what_became_of_it(rig):
    discord, general = rig.discord, rig.discord.general[0]
    hidden = discord.add_thread(general, kind=PRIVATE_THREAD)
    assert "cannot see that thread" in (await warnings(rig, channel=hidden))[0]

    thread = discord.add_thread(general, kind=PUBLIC_THREAD)
    discord.set_thread(thread, archived=True)
    discord.set_permissions(general, send_messages=False)  # which does not count in a thread
    asked = (await discord.click((await discord.slash("setup")).message, "Channel")).message
    [kinds] = (part["channel_types"] for part in walk(asked) if "channel_types" in part)
    assert {FORUM, PUBLIC_THREAD, PRIVATE_THREAD} <= {*kinds}
    picked = await discord.select(asked, "setup.channel", thread)
    assert "reopens it" in picked.text
    assert "⚠️" not in picked.text
    async with rig.dying_in(f"POST /channels/{thread}/messages"):
        await rig.pass_time(minutes=61)
    await discord.click((await solve(rig, PLAYER)).message, "Share")
    assert len(discord.public(thread)) == 2

    discord.set_thread(thread, archived=True, locked=True)
    await wait(rig, days=1)
    assert "is locked" in (await warnings(rig))[0]
    discord.set_thread(thread, locked=False)
    discord.set_permissions(general, send_messages_in_threads=False)
    assert f"**Send Messages in Threads** in <#{general}>" in (await warnings(rig))[0]
    discord.set_permissions(general, send_messages_in_threads=True)
    assert not await warnings(rig)
    assert len(rig.showing(thread, "lock.hard")) == 2
    discord.delete_channel(thread)
    assert "is gone" in (await warnings(rig))[0]
