"""The stand-in, the network guard and the request checks are themselves sound."""

import ast
import asyncio
import json
from datetime import UTC, datetime

import pytest

from tests import network_guard
from tests.loopback import BotExited, Discord, until, walk
from tests.openapi import Spec, limit_problems

SAMPLE = "tests.loopback.sample_bot:main"
POSTS = "POST /channels/*/messages"


async def look(discord, **options):
    return ast.literal_eval((await discord.slash("look", **options)).text)


async def do(discord, action, target, **options):
    return (await discord.slash("do", action=action, target=str(target), **options)).text


async def test_players_reach_the_bot_and_it_follows_the_clock():
    async with Discord(now=datetime(2030, 6, 1, tzinfo=UTC)) as discord, discord.bot(SAMPLE) as bot:
        board = await discord.slash("play", user=7)
        parts = list(walk(board.message["components"]))
        assert board.ephemeral
        assert [part["id"] for part in parts if "type" in part] == [1, 2, 3, 4, 5]
        assert any(part.get("url", "").startswith("http://127.0.0.1") for part in parts)
        assert discord.files == {"a.png": b"picture"}
        typed = await discord.submit(await discord.click(board.message, "Type"), "042")
        assert (typed.user, typed.message["id"]) == (7, board.message["id"])
        assert "typed 042" in typed.text

        role = discord.add_role(discord.guilds[0], "Solvers")
        assert (await look(discord, role=role, user_=2))["named"] == ["Solvers", "player-c"]
        completed = await discord.autocomplete("look", "word", "par")
        assert completed.choices == [{"name": "PAR", "value": "par"}]

        discord.clock.jump(days=365)
        seen = await look(discord, user=7, where=discord.dm(7))
        assert (seen["year"], seen["created"], seen["cached_may_send"]) == (2031, 2031, None)

        assert "ERROR" not in bot.output
        assert not discord.unknown
        for request in discord.requests:
            assert not limit_problems(request.body)


async def test_permissions_threads_and_dms_are_enforced():
    async with Discord() as discord, discord.bot(SAMPLE) as bot:
        guild, general = discord.guilds[0], discord.general[0]
        for where in (general, guild):
            channel = general if where == general else discord.add_channel(guild)
            discord.set_permissions(where, send_messages=False)
            seen = await look(discord, where=channel)
            assert (seen["may_send"], seen["cached_may_send"]) == (False, False)
            assert await do(discord, "post", channel) == "50013"
            discord.set_permissions(where, send_messages=True)
            assert await do(discord, "post", channel) == "posted"
        assert not (await look(discord, user=7))["manages"]
        discord.set_permissions(guild, user=7, manage_guild=True)
        assert (await look(discord, user=7))["manages"]

        discord.say(channel, "chatter", user=7)
        assert await do(discord, "history", channel) == "['', 'posted']"
        thread = await do(discord, "thread", channel)
        discord.set_thread(thread, archived=True)
        assert await do(discord, "post", thread) == "posted"
        assert not discord.channels[thread]["thread_metadata"]["archived"]
        discord.set_thread(thread, locked=True)
        assert await do(discord, "post", thread) == "160005"
        assert not (await discord.slash("look", user=7, where=thread)).delivered
        discord.set_permissions(channel, view_channel=False)
        assert await do(discord, "post", channel) == "50001"
        discord.delete_channel(channel)
        assert await do(discord, "post", thread) == "10003"

        discord.closed_dms.add(8)
        assert [await do(discord, "dm", user) for user in (7, 8)] == ["posted", "50007"]
        other = discord.join()
        assert (await look(discord))["servers"] == 2
        discord.leave(other)
        assert (await look(discord))["servers"] == 1
        assert await do(discord, "post", discord.general[1]) == "50001"
        assert "ERROR" not in bot.output


async def test_roles_need_their_permission_and_2fa_and_hidden_channels_are_obfuscated():
    async with Discord() as discord, discord.bot(SAMPLE):
        guild = discord.guilds[0]
        assert await do(discord, "commands", 0) == "['play', 'look', 'do']"
        assert await do(discord, "role", 7) == "50013"
        discord.set_permissions(guild, manage_roles=True)
        discord.require_2fa(guild)
        assert await do(discord, "role", 7) == "60003"
        discord.owner_has_2fa = True
        role = await do(discord, "role", 7)
        assert discord.servers[guild].wearers[role] == {7}

        staff = discord.add_channel(guild, "staff")
        discord.set_permissions(staff, user=role, manage_messages=True)
        assert await do(discord, "overwrites", staff) == f"('staff', [{role}])"
        discord.set_permissions(staff, view_channel=False)
        assert await do(discord, "overwrites", staff) == f"('___hidden___', [{guild}])"


async def test_faults_strike_before_or_after_the_effect():
    async with Discord() as discord, discord.bot(SAMPLE) as bot:
        general = discord.general[0]
        discord.faults.add(POSTS, status=503)
        assert (await do(discord, "post", general), discord.public()) == ("503", [])
        discord.faults.add(POSTS, cut=True, stored=True)
        assert await do(discord, "post", general, nonce="a") != "posted"
        assert len(discord.public()) == 1
        discord.faults.add(POSTS, status=429, retry_after=0.01, is_global=True)
        assert await do(discord, "post", general, nonce="a") == "posted"
        assert (len(discord.public()), discord.statuses[429]) == (1, 1)
        discord.clock.jump(minutes=10)
        await do(discord, "post", general, nonce="a")
        assert len(discord.public()) == 2

        discord.global_limit.enforced, discord.global_limit.per_second = True, 1
        assert await do(discord, "post", general) == "posted"
        assert discord.statuses[429] == 1 + discord.global_limit.exceeded > 1
        discord.global_limit.enforced = False

        discord.faults.add(POSTS, hang=True, on_stored=lambda request: bot.kill())
        assert await do(discord, "post", general) == ""
        assert (await bot.wait(), len(discord.public())) == (-9, 4)
        assert not (await discord.slash("look")).delivered


async def test_shard_processes_get_their_own_servers_and_survive_drops():
    async with Discord(guilds=2, shards=2) as discord:
        gateway = discord.gateway
        await asyncio.gather(*(discord.start(SAMPLE, 2, shard) for shard in (0, 1)))
        places = [*discord.general, discord.dm(1)]
        assert [(await look(discord, where=p))["shards"] for p in places] == [[0], [1], [0]]

        for resumable, servers in ((True, 2), (False, 3)):
            gateway.drop(0, resumable=resumable)
            discord.join(), discord.join()  # one for each shard, and shard 0 misses its own
            await until(gateway.connected)
            assert (await look(discord))["servers"] == servers
        assert (gateway.resumes, gateway.session_start_limit["remaining"]) == (1, 997)


async def test_a_bad_token_ends_the_bot_with_its_output():
    async with Discord() as discord:
        with pytest.raises(BotExited, match="Improper token"):
            await discord.start("benchmarks.bare_bot:main", env={"DISCORD_TOKEN": "wrong"})
        assert discord.statuses == {401: 1}


@pytest.mark.parametrize(
    "address",
    [("127.0.0.1", 80), ("::1", 80, 0, 0), (b"localhost", 80), ("::ffff:127.0.0.1", 80), "/a.sock"],
)
def test_the_guard_allows_this_machine(address):
    assert network_guard.is_local(address)


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "a.invalid", "127.0.0.1.invalid"])
def test_the_guard_refuses_anywhere_else(host):
    for event, args in (("socket.connect", (None, (host, 80))), ("socket.getaddrinfo", (host, 80))):
        with pytest.raises(network_guard.LeftLoopback):
            network_guard.check(event, args)


def test_a_spec_finds_bad_bodies_and_unknown_routes(tmp_path):
    def kind(number, longest):
        return {"properties": {"type": {"enum": [number]}, "name": {"maxLength": longest}}}

    snowflake = {"$ref": "#/components/schemas/SnowflakeType"}
    schema = {
        "oneOf": [{"$ref": "#/components/schemas/Short"}, kind(2, 5)],
        "properties": {"attachments": {"items": {"properties": {"id": snowflake}}}},
    }
    post = {"requestBody": {"content": {"application/json": {"schema": schema}}}}
    document = {
        "paths": {"/a/{id}": {"post": post}},
        "components": {"schemas": {"Short": kind(1, 2), "SnowflakeType": {"type": "string"}}},
    }
    (tmp_path / "spec.json").write_text(json.dumps(document))
    problems = Spec(tmp_path / "spec.json").problems

    assert problems("POST", "/a/1", {"type": 2, "name": "abc", "attachments": [{"id": 0}]}) == []
    assert "$.name fails maxLength" in problems("POST", "/a/1", {"type": 1, "name": "abc"})[0]
    assert problems("POST", "/a/1", {"type": 3})
    assert problems("GET", "/a/1", None) == ["GET /a/1: no such route"]


def v2(*components, **more):
    return {"flags": 1 << 15, "components": list(components), **more}


def text(length=1):
    return {"type": 10, "content": "x" * length}


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({"content": "x" * 2001}, "2001 characters of content"),
        ({"embeds": [{"description": "x" * 3001}] * 2}, "6002 characters of embeds"),
        ({"components": [{"type": 1, "components": []}] * 6}, "6 rows"),
        (v2({"type": 17, "components": [text()] * 40}), "41 components"),
        (v2(text(2000), text(2001)), "4001 characters"),
        (v2({"type": 1, "components": [{"type": 2, "custom_id": "a"}] * 2}), "duplicate"),
        ({"content": "🔴 `R` " * 100}, "200 emoji and spans"),
        (v2(text(), content="x"), "with content"),
        (v2(text(), attachments=[{"id": 0, "filename": "a.png"}]), "hidden"),
        (v2({"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}), "no alt text"),
        ({"attachments": [{"id": 0, "filename": "a.png"}]}, "no alt text"),
    ],
)
def test_each_limit_is_caught_bare_or_in_a_callback(body, problem):
    for wrapped in (body, {"type": 4, "data": body}):
        (found,) = limit_problems(wrapped)
        assert problem in found


def test_a_body_at_the_limits_passes():
    assert limit_problems(v2(*[text(100)] * 40)) == limit_problems({"content": "x" * 2000}) == []
