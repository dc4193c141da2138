"""Each undocumented part of discord.py that we rely on. Run these before raising its cap."""

import asyncio
import inspect
import io
from datetime import timedelta

import discord
import pytest

from bot.gateway import buckets, edits, pacing
from bot.gateway.screen import Screen, button
from tests.loopback import TOKEN, Discord, until
from tests.loopback.limits import Limit


@pytest.fixture
async def stand_in(monkeypatch):
    async with Discord(guilds=60) as running:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{running.port}/api/v10")
        yield running


@pytest.fixture
async def client(stand_in):
    async with discord.Client(intents=discord.Intents.none()) as client:
        buckets.use_buckets(client.http, stand_in.clock.now)
        pacing.pace(client.http, 1)
        await client.login(TOKEN)
        yield client


def channel(client, stand_in, number=0):
    return client.get_partial_messageable(int(stand_in.general[number]))


async def test_every_request_goes_through_http_request_and_so_is_paced(client, stand_in):
    stand_in.global_limit.per_second = 55  # room for a busy machine to bunch a few
    await asyncio.gather(*(channel(client, stand_in, n % 60).send("hi") for n in range(90)))
    assert (len(stand_in.public()), stand_in.global_limit.exceeded) == (90, 0)


@pytest.mark.parametrize("cancelled", [0, 1], ids=["the one that met it", "one behind it"])
async def test_a_global_429_is_sat_out_whichever_request_is_cancelled(
    client, stand_in, caplog, cancelled
):
    stand_in.faults.add("POST *", status=429, is_global=True, retry_after=1)
    sends = [asyncio.create_task(channel(client, stand_in).send("first"))]
    await until(lambda: "paused every request" in caplog.text)
    sends += [asyncio.create_task(channel(client, stand_in, n).send("later")) for n in (1, 2)]
    await asyncio.sleep(0)
    sends.pop(cancelled).cancel()
    await asyncio.wait_for(asyncio.gather(*sends), 20)
    assert (len(stand_in.public()), stand_in.statuses[429]) == (2, 1)


async def test_a_long_global_429_is_raised_to_every_request_and_met_once(client, stand_in):
    stand_in.faults.add("POST *", status=429, is_global=True, retry_after=100)
    for number in range(3):
        with pytest.raises(discord.RateLimited):
            await channel(client, stand_in, number).send("hi")
    assert stand_in.statuses[429] == 1


async def test_a_file_is_sent_whole_after_a_429(client, stand_in):
    stand_in.faults.add("POST *", status=429, retry_after=0.01, times=2)
    await channel(client, stand_in).send(file=discord.File(io.BytesIO(b"picture"), "a.png"))
    assert (stand_in.files, stand_in.statuses[429]) == ({"a.png": b"picture"}, 2)


async def test_our_buckets_allow_all_that_is_left_and_never_meet_a_429(client, stand_in):
    stand_in.limits.others = Limit(3, 300)
    sends = (channel(client, stand_in).send("hi") for _ in range(5))
    outcomes = await asyncio.wait_for(asyncio.gather(*sends, return_exceptions=True), 20)
    assert [*map(type, outcomes)] == [discord.Message] * 3 + [discord.RateLimited] * 2
    assert await channel(client, stand_in, 1).send("elsewhere")

    stand_in.limits.others = Limit(2, 0.2)
    await asyncio.gather(*(channel(client, stand_in, 2).send("hi") for _ in range(5)))
    assert 429 not in stand_in.statuses


async def test_a_long_429_is_raised_and_remembered(client, stand_in):
    await channel(client, stand_in).send("hi")
    stand_in.faults.add("POST *", status=429, retry_after=100, times=2)
    for _ in range(2):
        with pytest.raises(discord.RateLimited):
            await channel(client, stand_in).send("hi")
    assert stand_in.statuses[429] == 1


@pytest.mark.parametrize("host_error", [timedelta(days=10), timedelta(days=-10)])
async def test_edits_of_old_messages_hold_up_no_new_one(client, stand_in, monkeypatch, host_error):
    monkeypatch.setattr(discord.utils, "utcnow", lambda: stand_in.clock.now() + host_error)
    monkeypatch.setattr(edits, "OLD_WINDOW", timedelta(minutes=5))
    stand_in.limits.old_edits = Limit(3, 300)
    olds = [await channel(client, stand_in).send("old") for _ in range(12)]
    stand_in.clock.jump(hours=2)
    new = await channel(client, stand_in).send("new")
    erasures = [asyncio.create_task(old.edit(content="erased")) for old in olds]
    await until(lambda: sum(task.done() for task in erasures) == 6)  # and six wait

    assert (await asyncio.wait_for(new.edit(content="live"), 20)).content == "live"
    assert [message["content"] for message in stand_in.public()].count("erased") == 3
    assert 429 not in stand_in.statuses
    first, second, third = (task.exception().retry_after for task in erasures[9:])
    assert first + 2 < second < third - 2
    for task in erasures:
        task.cancel()


@pytest.mark.parametrize("age", [0, 2])
@pytest.mark.parametrize("seconds", [25, 1200])
async def test_a_429_on_one_edit_holds_up_no_other_message(client, stand_in, age, seconds):
    paused, other = [await channel(client, stand_in).send("hi") for _ in range(2)]
    stand_in.clock.jump(hours=age)
    stand_in.limits.pause_edits(stand_in.public()[0], seconds=seconds)
    edit = asyncio.create_task(paused.edit(content="later"))
    await until(lambda: stand_in.statuses[429])
    assert (await other.edit(content="live")).content == "live"
    assert stand_in.public()[0]["content"] == "hi"  # so it did not wait for the pause to end
    edit.cancel()
    await asyncio.gather(edit, return_exceptions=True)


async def test_a_long_429_on_an_edit_is_remembered_until_it_ends(client, stand_in):
    message = await channel(client, stand_in).send("hi")
    stand_in.limits.pause_edits(stand_in.public()[0], minutes=20)
    for _ in range(2):
        with pytest.raises(discord.RateLimited):
            await message.edit(content="soon")
    stand_in.clock.jump(minutes=20.1)
    assert (await message.edit(content="later")).content == "later"
    assert stand_in.statuses[429] == 1


async def test_a_long_queue_is_raised_like_a_long_limit(client, stand_in, monkeypatch):
    monkeypatch.setattr(buckets, "LONGEST_WAIT_SECONDS", 0.1)
    stuck = stand_in.faults.add("POST *", hang=True)
    first = asyncio.create_task(channel(client, stand_in).send("first"))
    await until(lambda: stuck.fired)
    with pytest.raises(discord.RateLimited):
        await asyncio.wait_for(channel(client, stand_in).send("second"), 5)
    first.cancel()
    await asyncio.wait([first])
    assert await channel(client, stand_in).send("third")


async def test_idle_buckets_are_forgotten(client, monkeypatch):
    for number in range(300):
        client.http.get_ratelimit(str(number))
    monkeypatch.setattr(buckets, "FORGOTTEN_AFTER_SECONDS", -9)
    client.http.get_ratelimit("another")
    assert list(client.http._buckets) == ["another"]


@pytest.mark.parametrize("notifies", [False, True])
async def test_a_view_sends_our_own_components_and_is_not_kept(client, stand_in, notifies):
    screen = Screen("Hello", [button("Play", "lock.play")], notifies=notifies)
    sent = await channel(client, stand_in).send(screen.content, view=screen.view(mark=77))
    assert stand_in.requests[-1].body["components"] == screen.view(77).to_components()
    assert (sent.flags.components_v2, sent.components[0].id) == (not notifies, 77)
    assert not client._connection._view_store._views


def test_the_warnings_about_voice_have_their_switches():
    source = inspect.getsource(discord.Client.__init__)
    assert "VoiceClient.warn_nacl" in source
    assert "VoiceClient.warn_dave" in source


async def test_a_command_gives_the_payload_that_is_synced(client, stand_in):
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def guess(interaction, code: str):
        """Try a code."""

    await tree.sync()
    assert stand_in.requests[-1].body == [guess.to_dict(tree)]
