"""`/admin selftest`, on a Discord that is well and on one with each thing wrong."""

import re

import pytest

from bot.core.language import LANGUAGES
from bot.features.admin.text.selftest import (
    FORUM_CHECKS,
    PUBLIC_BOT,
    THREAD_STAYS,
    Check,
    refused,
    report,
)
from bot.gateway.permissions import NEEDED
from tests.loopback import ADMIN, text_of, until
from tests.loopback.limits import Limit
from tests.loopback.payloads import PUBLIC_THREAD


async def selftest(rig, **options):
    reply = await rig.discord.slash("admin selftest", **options)
    await until(lambda: "Clean up" in reply.text)
    assert reply.ephemeral
    return reply.text


def failed(text):
    return re.findall(r"❌ \*\*(.*?):", text)


async def test_all_is_tried_and_nothing_is_left_and_nobody_is_pinged(rig):
    discord = rig.discord
    discord.set_permissions(discord.guilds[0], create_private_threads=True)
    text = await selftest(rig)
    assert text.count("✅") == len(Check) - len(FORUM_CHECKS)
    assert "All is well" in text
    assert "Public Bot" in text
    assert not discord.public()
    assert not discord.notifications
    threads = discord.threads()
    assert [thread["thread_metadata"]["archived"] for thread in threads] == [True, True]
    assert not any(ADMIN in members for members in discord.thread_members.values())
    assert [text_of(m) for m in discord.messages.values()] == [text]
    for table in ("players", "matches", "sends"):
        assert not rig.rows(f"SELECT * FROM {table}")

    discord.public_bot = False
    discord.set_permissions(discord.guilds[0], manage_threads=True)
    assert "-#" not in await selftest(rig)
    assert discord.threads() == threads


@pytest.mark.parametrize("user", [ADMIN, 7], ids=["a moderator", "no moderator"])
async def test_it_finds_that_discuss_needs_manage_threads(rig, user):
    discord, guild = rig.discord, rig.discord.guilds[0]
    discord.set_permissions(guild, create_private_threads=True)
    discord.set_permissions(guild, user=7, manage_guild=True)
    discord.faults.add("PATCH *", status=403, code=50013, when=lambda r: "invitable" in r.body)
    text = await selftest(rig, user=user)
    assert failed(text) == [Check.DISCUSS.label]
    assert "Allow **Manage Threads**" in text


async def test_each_missing_permission_is_named_and_nothing_is_left(rig):
    discord = rig.discord
    for flag, name in NEEDED.items():
        channel = discord.add_channel(discord.guilds[0])
        discord.set_permissions(channel, **{flag: False})
        text = await selftest(rig, where=channel)
        assert f"I lack **{name}**" in text
        assert len(failed(text)) > (flag != "embed_links")
        assert not discord.public()


async def test_the_dailys_forum_is_tried_too_and_any_forum_from_one_of_its_posts(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    discord.set_permissions(guild, create_private_threads=True)
    discord.set_tags(forum := discord.add_forum(guild), "Games")
    await discord.slash("setup", channel=forum, time="9am")
    assert (await selftest(rig)).count("✅") == len(Check)
    assert not discord.public()
    assert all(thread["thread_metadata"]["archived"] for thread in discord.threads())

    post = discord.add_thread(forum, kind=PUBLIC_THREAD)
    assert (await selftest(rig, where=post)).count("✅") == len(FORUM_CHECKS) + 1
    discord.set_permissions(forum, send_messages=False)
    assert "I lack **Create Posts**." in await selftest(rig, where=post)


def is_upload(request):
    return bool(request.body.get("attachments"))


@pytest.mark.parametrize(
    ("route", "effects", "checks", "words"),
    [
        ("PATCH /channels/*/messages/*", {"when": is_upload}, [Check.NEW_PICTURE], "(50035)"),
        ("PATCH /channels/*/messages/*", {"skip": 4}, [Check.EDIT_REPLY], "cards will not update"),
        ("POST */threads", {"code": 200001}, [Check.THREAD], "AutoMod"),
        ("POST /users/@me/channels", {"code": 40003}, [Check.DM], "too fast (40003)"),
        ("GET /guilds/*", {"status": 503, "code": 0}, [Check.MEMBER], "Try again soon"),
        ("POST /webhooks/*", {"cut": True}, [Check.PRIVATE_PICTURE], "did not answer"),
    ],
)
async def test_discords_error_is_reported_with_the_fix(rig, route, effects, checks, words):
    rig.discord.faults.add(route, **{"status": 400, "code": 50035} | effects)
    text = await selftest(rig)
    assert failed(text) == [check.label for check in checks]
    assert words in text
    assert not rig.discord.public()


async def test_it_notices_a_discord_that_is_silently_different(rig):
    discord = rig.discord

    def renumber(message, _):
        message["components"][0]["id"] = 1

    discord.messages.nonce_window_s = 0
    discord.messages.watchers.append(renumber)
    discord.limits.threads = Limit(0, 300)
    text = await selftest(rig)
    assert failed(text) == [Check.NONCE.label, Check.HISTORY.label, Check.THREAD.label]
    assert text.count("not tried") == 4
    assert not discord.public()


async def test_it_is_for_managers_in_a_text_channel(rig):
    discord = rig.discord
    assert "Manage Server" in (await discord.slash("admin selftest", user=7)).text
    voice = discord.add_channel(discord.guilds[0], kind=2)
    assert "text channels" in (await discord.slash("admin selftest", where=voice)).text
    assert not discord.public()


@pytest.mark.parametrize("say", LANGUAGES.values(), ids=repr)
def test_the_worst_report_fits_in_a_message(say):
    findings = dict.fromkeys(Check, refused(400, 50035, "_" * 999, say))
    assert len(report(findings, [THREAD_STAYS, PUBLIC_BOT], say)) <= 4000
