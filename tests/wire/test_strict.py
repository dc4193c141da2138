"""Where Discord is stricter than simcord: limits, notifications, slow links and permissions."""

from datetime import UTC, datetime

import pytest

from tests.loopback import APP, button, text_of, until, walk
from tests.loopback.limits import Limit
from tests.loopback.payloads import COMPONENTS_V2, invites_in
from tests.soak.rig import Rig, accepted, control, is_warning
from tests.wire.test_daily import share, solve
from tests.wire.test_matches import GUEST, HOST, challenge, crack, duel, last_action, set_secrets


def requests_to(discord, method, ending):
    return [r for r in discord.requests if r.method == method and r.path.endswith(ending)]


def uploads(discord, since=0):
    messages = (r for r in discord.requests[since:] if isinstance(r.body, dict))
    return [r for r in messages if r.body.get("attachments")]


def is_archived(discord, thread):
    return discord.channels[thread]["thread_metadata"]["archived"]


async def wait(rig, **duration):
    await rig.pass_time(**duration)
    await rig.settle()


async def open_game(rig, command, **options):
    card = (await rig.discord.slash(command, user=HOST, **options)).message
    await until(lambda: int(card["id"]) in rig.column("SELECT card_id FROM matches"))
    await rig.settle()
    return card


async def test_the_second_game_in_a_channel_gets_its_thread_at_once(rig):
    for count in (1, 2, 3):
        await open_game(rig, "round")
        assert len(rig.discord.threads()) == count


@pytest.mark.parametrize("restart", [False, True])
async def test_a_real_wait_for_a_thread_shows_on_the_card_and_runs_no_clock(rig, restart):
    discord = rig.discord
    discord.limits.threads = Limit(1, 300)
    first = await open_game(rig, "round")
    assert button(first, "Open thread")  # the last request allowed is not kept waiting
    if restart:
        await rig.restart()
    card = await challenge(rig, pace="live")
    await discord.click(card, "Accept", user=GUEST)
    await rig.settle()
    assert "thread opens <t:" in text_of(card)
    assert not button(card, "Accept")
    assert discord.statuses[429] == restart

    await wait(rig, seconds=301)
    assert "thread opens" not in text_of(card)
    assert button(card, "Open thread")
    await wait(rig, minutes=3.5)
    assert not any(map(is_warning, discord.public(card["id"])))
    await wait(rig, minutes=1)
    assert "set your secret" in discord.public(card["id"])[-1]["content"]


@pytest.mark.parametrize("status", [400, 403])
@pytest.mark.parametrize("route", ["POST /users/@me/channels", "POST /channels/*/messages"])
async def test_a_dm_throttle_only_delays_a_reminder(rig, route, status):
    discord = rig.discord
    throttle = discord.faults.add(route, status=status, code=40003)
    await discord.slash("settings", user=7, reminder="9am")
    await wait(rig, hours=1)
    await wait(rig, minutes=2)
    assert throttle.fired
    assert len(discord.public(discord.dm(7))) == 1
    assert rig.column("SELECT reminder_hour FROM players") == [9]


@pytest.mark.parametrize("why", ["closed", "no shared server"])
async def test_closed_dms_switch_a_reminder_off_and_settings_says_so(rig, why):
    discord = rig.discord
    await discord.slash("settings", user=7, reminder="9am")
    if why == "closed":
        discord.closed_dms.add(7)
    else:
        discord.departed |= {(guild, 7) for guild in discord.guilds}
    await wait(rig, hours=1)
    discord.departed.clear()
    assert "could not DM you" in (await discord.slash("settings", user=7)).text
    assert rig.column("SELECT reminder_hour FROM players") == [None]
    assert "could not DM you" not in (await discord.slash("settings", user=7, reminder="8pm")).text


async def test_new_dms_are_spread_out_and_opened_only_once(rig):
    discord, users = rig.discord, range(100, 145)
    for user in users:
        await discord.slash("settings", user=user, reminder="8pm")
    for _ in range(30):
        await wait(rig, seconds=6)
    await rig.restart()
    await wait(rig, hours=12)
    assert [len(discord.public(discord.dm(user))) for user in users] == [1] * len(users)
    assert len(requests_to(discord, "POST", "/users/@me/channels")) == len(users)


async def test_a_stored_dm_channel_that_is_gone_is_opened_again(rig):
    discord = rig.discord
    await discord.slash("settings", user=7, reminder="9am")
    await rig.settle()
    await rig.restart()
    discord.faults.add("POST /channels/*/messages", status=404, code=10003)
    await wait(rig, hours=1)
    await wait(rig, minutes=1)
    assert len(discord.public(discord.dm(7))) == 1
    assert len(requests_to(discord, "POST", "/users/@me/channels")) == 2


async def test_whatever_notifies_has_words_for_the_phone(rig):
    discord, role = rig.discord, rig.discord.add_role(rig.discord.guilds[0])
    await discord.slash("setup", time="7am", role=role)
    await discord.slash("settings", user=9, reminder="9am")
    await rig.settle()
    thread = await duel(rig, pace="live")
    await crack(rig, thread, HOST)
    await wait(rig, minutes=4.1)
    await wait(rig, hours=1)
    await discord.click(discord.public(thread)[-1], "Rematch", user=GUEST)
    await rig.settle()

    expected = [
        (int(role), "Crack the Code #61"),
        (GUEST, "challenges"),
        (GUEST, "make a guess"),
        (9, "Crack the Code #61"),
        (HOST, "wins"),
        (GUEST, "wins"),
        (HOST, "rematch"),
    ]
    heard = [n for n in discord.notifications if "secrets are set" not in n.words]
    for (to, words), notification in zip(
        sorted(expected, key=lambda e: e[0]), sorted(heard, key=lambda n: n.to), strict=True
    ):
        assert notification.to == to
        assert words in notification.words.splitlines()[0]
    assert [user["id"] for user in discord.public(thread)[-1]["mentions"]] == [str(HOST)]
    assert "wins" in text_of(discord.messages[thread])  # the challenge became the game's card


@pytest.mark.parametrize("with_role", [False, True])
async def test_a_post_goes_once_and_its_edits_keep_the_mention_and_the_picture(rig, with_role):
    discord, channel = rig.discord, rig.discord.general[0]
    roles = [discord.add_role(discord.guilds[0])] * with_role
    await discord.slash("setup", time="9am", **dict(zip(["role"], roles, strict=False)))
    async with rig.dying_in(f"POST /channels/{channel}/messages"):
        await rig.pass_time(minutes=61)
    [post] = discord.public(channel)
    assert bool(post["flags"] & COMPONENTS_V2) != with_role

    pictures, before = list(post["attachments"]), len(discord.requests)
    await solve(rig, 7)
    await wait(rig, minutes=1)
    assert "Solved by 1 player" in text_of(post)
    assert (post["mention_roles"], post["attachments"]) == (roles, pictures)
    assert len(pictures) == 1
    assert not uploads(discord, before)


async def test_an_old_post_with_a_role_still_edits_and_uploads_its_picture_only_once(rig):
    discord, role = rig.discord, rig.discord.add_role(rig.discord.guilds[0])
    await discord.slash("setup", time="7am")
    await rig.settle()
    async with rig.locked() as writer:  # as format 1 left it
        writer.execute("UPDATE posts SET role_id = ?", [role])
        writer.execute("UPDATE messages SET digest = '?', picture = ''")
    [post], before = discord.public(), len(discord.requests)
    for user in (7, 8):
        await solve(rig, user)
        await wait(rig, minutes=1)
    assert "Solved by 2 player" in text_of(post)
    assert post["mention_roles"] == [role]
    assert len(uploads(discord, before)) == 1


async def test_a_picture_is_uploaded_again_if_discord_cannot_keep_it(rig):
    discord = rig.discord
    await discord.slash("setup", time="7am")
    await rig.settle()
    discord.faults.add("PATCH /channels/*/messages/*", status=400, code=50035)
    await solve(rig, 7)
    await wait(rig, minutes=1)
    assert "Solved by 1 player" in text_of(discord.public()[0])


async def test_a_board_uploads_only_pictures_that_are_new(rig):
    discord = rig.discord
    card = await open_game(rig, "round", mode="coop")
    await discord.click(discord.public(card["id"])[0], "Start", user=HOST)
    await rig.settle()
    await wait(rig, minutes=4.1)
    assert last_action(rig, card["id"]) == "warned"
    assert len([r for r in uploads(discord) if r.path.startswith("/channels/")]) == 1


async def test_a_guess_is_answered_over_a_slow_uplink(rig):
    discord = rig.discord
    thread = await duel(rig)
    size = max(map(len, discord.files.values()))
    discord.network.delay_s = 0.1
    discord.network.upload_bytes_a_second = size / 3  # so the upload outlasts Discord's deadline
    reply = await discord.slash("guess", user=HOST, where=thread, code="BBYY")
    assert "Cracked in" in reply.text
    assert reply.message["attachments"]


async def test_an_upload_that_fails_still_gives_the_feedback(rig):
    discord = rig.discord
    thread = await duel(rig)
    discord.faults.add("* /webhooks/*", cut=True, when=lambda r: r.body.get("attachments"), times=9)
    reply = await discord.slash("guess", user=HOST, where=thread, code="BBYY")
    assert "`BBYY` ●●●●" in reply.text
    assert not reply.message["attachments"]


async def test_every_racer_can_press_rematch_and_review_long_after(rig):
    discord = rig.discord
    discord.set_permissions(discord.general[0], user=GUEST, send_messages=False)
    card = await open_game(rig, "round")
    thread = card["id"]
    await discord.click(card, "Join", user=GUEST)
    await rig.settle()
    assert discord.thread_members[thread] == {int(APP), HOST, GUEST}
    await discord.click(discord.public(thread)[0], "Start", user=HOST)
    secret = rig.value("SELECT code FROM moves WHERE action = 'secret'")
    for user in (HOST, GUEST):
        await discord.slash("guess", user, thread, code="".join(str(int(p) + 1) for p in secret))
    await wait(rig, hours=23)
    assert not is_archived(discord, thread)
    await wait(rig, hours=1)
    assert is_archived(discord, thread)
    assert not rig.rows("SELECT * FROM jobs WHERE kind = 'match'")

    result = discord.public(thread)[-1]
    discord.set_permissions(discord.general[0], user=9, send_messages=False)
    assert not (await discord.click(result, "Review", user=9)).delivered
    assert accepted(await discord.click(result, "Review", user=GUEST))


async def test_a_title_that_automod_blocks_goes_without_names(rig):
    discord = rig.discord
    named = {"when": lambda request: "player" in request.body["name"], "times": 9}
    discord.faults.add("POST /channels/*/threads", status=400, code=200001, **named)
    card = await challenge(rig)
    await discord.click(card, "Accept", user=GUEST)
    await rig.settle()
    assert [thread["name"] for thread in discord.threads()] == ["Duel"]
    await set_secrets(rig, card["id"])


async def test_someone_who_may_not_write_here_makes_the_bot_post_nothing(rig):
    discord, channel = rig.discord, rig.discord.general[0]
    solved = await solve(rig, 7)
    discord.set_permissions(channel, user=7, send_messages=False)
    line = await discord.click(solved.message, "Share")
    assert line.ephemeral
    assert "solved Crack the Code #61" in line.text
    assert "Daily" in (await discord.slash("leaderboard", user=7)).text
    assert "cannot write" in (await discord.slash("duel", user=7, opponent=8)).text
    assert not discord.public()

    discord.set_permissions(channel, user=7, send_messages=True)
    assert "solved" in await share(discord, solved.message)


async def test_share_in_a_thread_goes_by_the_threads_own_permission(rig):
    discord, thread = rig.discord, await duel(rig)
    await solve(rig, 9)
    solved = await discord.slash("daily", user=9, where=thread)
    discord.set_permissions(discord.general[0], user=9, send_messages_in_threads=False)
    line = await discord.click(solved.message, "Share")
    assert (line.ephemeral, "cannot write" in line.text) == (True, True)
    assert not [shown for shown in discord.public(thread) if "solved Crack" in text_of(shown)]


@pytest.mark.parametrize("stored", [True, False])
async def test_share_is_posted_though_its_redraw_meets_a_dropped_connection(rig, stored):
    discord = rig.discord
    await solve(rig, 9)
    solved = await discord.slash("daily", user=9)
    dropped = discord.faults.add("POST /interactions/*", stored=stored, cut=True, times=1)
    discord.patience_s = 60 if stored else 3  # an answer that is lost never comes
    shared = await discord.click(solved.message, "Share")
    await until(lambda: dropped.fired)
    assert not shared.follow_ups
    assert "solved Crack the Code" in text_of(discord.public()[-1])
    assert rig.column("SELECT shared FROM attempts") == [1]


async def test_added_without_its_bot_it_says_so_with_the_link(rig):
    discord = rig.discord
    guild, channel = discord.add_without_bot(), discord.general[-1]
    for command in ("setup", "admin selftest"):
        reply = await discord.slash(command, where=channel)
        assert reply.ephemeral
        assert "without my bot" in reply.text
        [link] = (part["url"] for part in walk(reply.message["components"]) if "url" in part)
        assert "scope=bot" in link
        assert f"guild_id={guild}" in link
    assert not rig.rows("SELECT * FROM matches")

    discord.join(guild)
    await until(lambda: discord.public(channel))
    assert control((await discord.slash("setup", where=channel)).message, "setup.pause")


@pytest.mark.parametrize("name", ["discord.gg/free", "Discord.com/invite/x"])
async def test_a_name_makes_no_link(rig, name):
    rig.discord.names[7] = name
    assert "iscord" in await share(rig.discord, (await solve(rig, 7)).message)
    assert not invites_in(*rig.discord.public())


async def test_the_real_process_keeps_under_the_global_limit(tmp_path):
    async with Rig.running(tmp_path, guilds=90, now=datetime(2026, 3, 2, 8, tzinfo=UTC)) as rig:
        rig.discord.global_limit.per_second = 55  # room for a busy machine to bunch a few
        for channel in rig.discord.general:
            await rig.discord.slash("setup", where=channel, time="9am")
        await wait(rig, hours=1)
        assert (len(rig.discord.public()), rig.discord.global_limit.exceeded) == (90, 0)
