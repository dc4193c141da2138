import re

import discord
import pytest

from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.features.daily.service import posts
from bot.features.privacy.service import privacy
from bot.gateway.permissions import NEEDED
from tests.clock import at


def numbers(world, channel=None):
    return [int(re.search(r"#(\d+)", post.text)[1]) for post in world.posts(channel)]


async def test_setup_shows_the_settings_and_posts_on_time(world):
    shown = await world.admin.slash("setup", time="9.30pm", timezone="new york")
    assert shown.private
    assert f"<#{world.channel.id}>" in shown
    assert "21:30, America/New York" in shown
    assert f"#61, <t:{at('2026-03-02 21:30', 'America/New_York') // 1000}:f>" in shown
    await world.until("2026-03-02 21:29:59", "America/New_York")
    assert numbers(world) == []
    await world.wait(SECOND)
    assert numbers(world) == [61]


async def test_setup_changes_only_what_it_is_given_and_nothing_on_a_slip(world):
    other = world.guild.create_text_channel("daily")
    await world.admin.slash("setup", channel=other, time="20", timezone="Tokyo")
    assert "as a time" in await world.admin.slash("setup", time="25:00", timezone="Oslo")
    assert "Did you mean Europe/London" in await world.admin.slash("setup", timezone="Lodnon")
    assert "never ping everyone" in await world.admin.slash("setup", role=world.guild.default_role)
    shown = await world.admin.slash("setup", time="7")
    assert "07:00, Asia/Tokyo" in shown
    assert (numbers(world), numbers(world, other)) == ([], [61])


async def test_setup_checks_its_caller_even_if_the_server_opens_it_to_all(world):
    await world.open_to_all("setup")
    assert "Manage Server" in await world.ann.slash("setup")
    assert numbers(world) == []


async def test_time_zones_autocomplete(world):
    found = await world.admin.member.autocomplete(world.channel, "setup", "timezone", "sao p")
    assert found[0]["value"] == "America/Sao_Paulo"


async def test_pause_and_resume(world):
    shown = await world.admin.press(await world.admin.slash("setup"), "Pause")
    await world.wait(2 * DAY)
    assert numbers(world) == [61]
    await world.admin.press(shown, "Resume")
    assert numbers(world) == [61, 63]


@pytest.mark.parametrize("time", ["00:00", "01:30", "02:30"])
@pytest.mark.parametrize(("start", "first"), [("2026-03-07", 66), ("2026-10-31", 304)])
async def test_one_post_a_date_through_clock_changes(world, time, start, first):
    await world.until(start, "America/New_York")
    await world.admin.slash("setup", time=time, timezone="America/New_York")
    for half_hour in range(3 * 48 - 4):
        await world.wait(30 * MINUTE)
        if half_hour % 48 == 24:
            solved = await world.ann.solve(await world.ann.press(world.posts()[-1], "Play"))
    assert numbers(world) == [first, first + 1, first + 2]
    assert solved.streak == 3


async def test_changing_zone_or_time_posts_no_date_twice(world):
    await world.admin.slash("setup")
    for change in (
        {"time": "13:00"},
        {"timezone": "Kiritimati", "time": "0"},
        {"timezone": "Niue"},
    ):
        await world.admin.slash("setup", **change)
        await world.wait(2 * HOUR)
    for _ in range(4):
        await world.wait(12 * HOUR)
    assert numbers(world) == [61, 62, 63]


async def test_a_restart_neither_repeats_nor_makes_up_posts(world):
    await world.admin.slash("setup")
    await world.restart(down_for=MINUTE)
    await world.restart(down_for=DAY + 5 * HOUR)
    await world.restart(down_for=3 * DAY)
    assert numbers(world) == [61, 62, 65]


@pytest.mark.parametrize("pinging", [False, True])  # simcord drops a classic message's mark
async def test_a_post_sent_but_never_recorded_is_found_again(world, monkeypatch, pinging):
    async def cut_off(*_):
        raise TimeoutError

    with monkeypatch.context() as patched:
        patched.setattr(posts, "record", cut_off)
        role = {"role": world.guild.create_role("Puzzlers", mentionable=True)} if pinging else {}
        await world.admin.slash("setup", **role)
    await world.restart(down_for=HOUR)
    await world.ann.solve()
    await world.wait(MINUTE)
    [post] = world.posts()
    assert "Solved by 1 player" in post


@pytest.mark.parametrize("flag", NEEDED)
async def test_each_missing_permission_is_named(world, flag):
    denied = {world.env.bot.user: discord.PermissionOverwrite(**{flag: False})}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    shown = await world.admin.slash("setup", channel=channel)
    assert NEEDED[flag] in shown
    assert numbers(world, channel) == ([] if flag in ("view_channel", "send_messages") else [61])


async def test_a_deleted_channel_stops_only_its_own_server(world):
    _, channel, admin = world.new_server()
    doomed = world.guild.create_text_channel("doomed")
    await world.admin.slash("setup", channel=doomed, time="13")
    await admin.slash("setup", time="13")
    await world.env.bot.get_channel(doomed.id).delete()
    await world.wait(HOUR)
    assert numbers(world, channel) == [61]
    assert "channel is gone" in await world.admin.slash("setup")
    await world.admin.slash("setup", channel=world.channel)
    assert numbers(world) == [61]


async def test_the_role_is_pinged_once_and_its_loss_stops_nothing(world):
    role = world.guild.create_role("Puzzlers", mentionable=True)
    await world.admin.slash("setup", role=role)
    await world.ann.solve()
    await world.wait(MINUTE)
    assert world.pings() == [role.id]
    world.env.backend.delete_role(world.guild.id, role.id)
    await world.wait(DAY)
    assert numbers(world) == [61, 62]
    shown = await world.admin.slash("setup")
    assert "role is gone" in shown
    assert "Ping nobody" in await world.admin.press(shown, "Stop pinging")


async def test_a_role_that_cannot_be_mentioned_is_warned_of(world):
    denied = {world.env.bot.user: discord.PermissionOverwrite(mention_everyone=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=denied)
    shown = await world.admin.slash("setup", channel=channel, role=world.guild.create_role("Shy"))
    assert "cannot ping that role" in shown
    assert numbers(world, channel) == [61]


async def test_the_next_post_carries_the_recap(world):
    await world.admin.slash("setup")
    await world.ann.solve()
    await world.wait(DAY)
    for person, seconds in ((world.ann, 50), (world.bob, 20), (world.cat, 30), (world.admin, 90)):
        await person.solve(seconds=seconds)
    await world.wait(DAY)
    post = world.posts()[-1]
    assert "Yesterday: solved by 4 player" in post
    assert "Server streak: 2 days" in post
    assert re.findall(r"[🥇🥈🥉] (\w+)", post.text) == ["Bob", "Cat", "Ann"]
    await world.wait(DAY)
    assert "Yesterday" not in world.posts()[-1]
    await world.ann.solve()
    await world.wait(DAY)
    assert "Server streak: 1 day" in world.posts()[-1]


async def test_a_deleted_post_is_left_deleted(world):
    await world.admin.slash("setup")
    await world.posts()[0].handle.message.delete()
    await world.ann.solve()
    await world.wait(HOUR)
    assert numbers(world) == []


async def test_downtime_breaks_no_servers_streak(world):
    await world.admin.slash("setup")
    await world.ann.solve()
    await world.restart(down_for=2 * DAY)
    await world.ann.solve()
    await world.wait(DAY)
    assert "Server streak: 2 days" in world.posts()[-1]


async def test_a_name_deleted_while_its_post_was_on_the_way_comes_off_it(world, monkeypatch):
    async def deleted_first(app, *shown):
        await privacy.delete_data(app, world.ann.id)
        await record(app, *shown)

    await world.admin.slash("setup")
    await world.ann.solve()
    record = posts.record
    monkeypatch.setattr(posts, "record", deleted_first)
    await world.wait(DAY)
    assert "Ann" in world.posts()[-1]
    await world.wait(MINUTE)
    assert "Ann" not in world.posts()[-1]
