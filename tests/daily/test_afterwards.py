"""Where a solve leads: what is special about it, the next lock, and others to talk to."""

import discord
import pytest

from bot.core.time import DAY
from bot.features.locks.rules.attempt import LockFault
from tests.daily_pegs.playing import crack

SPECIAL = "🎉✨🏅⚡"
ZONE_ANSWERS = ["Yes", "No, set my time zone"]


def special(seen):
    return [line for line in seen.text.splitlines() if line[:1] in SPECIAL]


def discussions(world):
    channels = (world.env.backend.get_channel(thread.id) for thread in world.channel.threads)
    return [channel for channel in channels if channel.type == 12]


async def test_one_line_says_what_is_special(world):
    lines = []
    for day in range(1, 12):
        if day != 9:
            lines.append(special(await world.ann.solve(seconds=40 if day < 3 else 30)))
        await world.wait(DAY)
    earned = "✨ You earned a freeze, which covers a missed day"
    assert lines == [
        *([], [], ["🏅 New best on easy (was 0:40)"], [], [], [], [earned], []),
        *(["✨ A freeze saved your streak"], ["🎉 10 days in a row!"]),
    ]


async def test_a_quick_solve_in_a_crowd_says_how_many_it_beat(world):
    for number in range(6):
        assert not special(await world.join(f"Player {number}").solve(seconds=20 + 10 * number))
    assert special(await world.ann.solve(seconds=25)) == ["⚡ Faster than 71% of solvers here"]


async def test_it_offers_one_next_thing_and_a_reminder_once_the_zone_is_known(world):
    ann = world.ann
    solved = await ann.solve()
    in_view = ["Share", "Code Breaker", "Walkthrough", "More"]
    assert (solved.main, solved.buttons) == (["Share"], [*in_view, *ZONE_ANSWERS])
    assert (await ann.more(solved)).buttons == ["Hard lock", "Standings", "Discuss", "Back"]
    await ann.press(await ann.press(solved, "Back"), "Yes")
    assert solved.buttons == in_view
    tucked = (await ann.more(solved)).buttons
    assert tucked == ["Hard lock", "Standings", "Discuss", "Remind me", "Back"]
    assert "DM you daily at 12:00" in await ann.press(solved, "Remind me")
    await ann.use(solved, "lock.share")
    assert solved.main == ["Code Breaker"]
    assert solved.buttons == ["Code Breaker", "Walkthrough", "Hard lock", "More"]
    cracked = await crack(ann)
    hard = await ann.solve(await ann.press(cracked, "Hard lock"))
    assert hard.buttons == ["Share", "Practice", "Walkthrough", "More"]
    assert (await ann.slash("daily")).main == ["Practice"]
    assert (await ann.in_dm.slash("daily")).buttons == ["Practice", "Walkthrough"]
    assert (await world.ann.slash("settings")).chosen("Reminder") == ["12"]


async def test_the_zone_is_asked_after_two_solves_at_most_and_then_a_reminder_is_offered(world):
    ann, asked = world.ann, []
    await ann.solve(await ann.slash("archive", date="#5"))  # which uses up no question
    for _ in range(3):
        await ann.solve()
        redrawn = [await ann.slash("daily") for _ in range(3)]
        asked.append({"Yes" in each.buttons for each in redrawn})
        await world.wait(DAY)
    assert asked == [{True}, {True}, {False}]
    assert "Remind me" in (await ann.more(await ann.solve())).buttons


async def test_a_hard_lock_is_one_of_the_two_solves_that_ask_about_the_zone(world):
    await world.ann.solve()
    hard = await world.ann.solve(await world.ann.slash("daily", lock="hard"))
    assert hard.buttons[-2:] == ZONE_ANSWERS
    await world.wait(DAY)
    assert "Yes" not in (await world.ann.solve()).buttons


async def test_a_past_lock_leads_to_the_next_and_keeps_the_rest_behind_more(world):
    ann = world.ann
    solved = await ann.solve(await ann.slash("archive", date="#5"))
    assert solved.main == ["Next unsolved"]
    assert solved.buttons == ["Next unsolved", "Walkthrough", "Today's lock", "More"]
    assert (await ann.more(solved)).buttons == ["Share", "Archive", "Discuss", "Back"]


async def test_more_on_a_lock_that_was_begun_again_shows_its_board(world):
    ann = world.ann
    older = await ann.slash("archive", date="#5")
    await ann.use(await ann.use(older, "lock.give_up"), "lock.concede")
    assert older.buttons == ["Next unsolved", "Walkthrough", "Try again", "More"]
    await ann.use(await ann.slash("archive", date="#5"), "lock.retry")
    assert "Hint" in (await ann.more(older)).buttons


async def test_a_board_left_open_counts_as_a_solve_but_has_no_time_in_stats(world):
    ann = world.ann
    await ann.solve(seconds=9 * 3600)
    await ann.solve(await ann.slash("practice", tier="easy"), seconds=3601)
    stats = await ann.slash("stats")
    assert "1 solved, 1 on time" in stats
    assert "median" not in stats
    assert "1:00:01" not in stats
    await world.wait(DAY)
    assert not special(await ann.solve(seconds=3600))  # nine hours was no best to beat
    assert "best 1:00:00 · median 1:00:00" in await ann.slash("stats")


async def test_practice_offers_harder_up_to_expert(world):
    board = await world.ann.slash("practice", tier="medium")
    for tier in ("Hard", "Expert"):
        board = await world.ann.press(await world.ann.solve(board), "Harder")
        assert tier in board
    assert "Harder" not in (await world.ann.solve(board)).buttons


async def test_a_posts_standings_are_private_and_of_its_own_date(world):
    await world.admin.slash("setup")
    [post] = world.posts()
    for number in range(11):
        await world.join(f"Player {number}").solve(seconds=10 + number)
    for title in ("Today", "Yesterday", "#61"):
        standings = await world.ann.press(post, "Standings")
        assert standings.private
        assert f"Daily · {title}" in standings
        assert "Player 10" in await world.ann.press(standings, "Next")
        await world.wait(DAY)


async def test_each_lock_has_one_private_thread_for_those_who_have_finished_it(world):
    await world.admin.slash("setup")
    elsewhere = world.bob.inside(world.guild.create_text_channel("general"))
    for person in (world.ann, elsewhere):
        assert (await person.use(await person.more(await person.solve()), "lock.discuss")).private
        await world.restart()
    hard = await world.cat.solve(await world.cat.slash("daily", lock="hard"))
    added = await world.cat.use(await world.cat.more(hard), "lock.discuss")

    dailys, hards = discussions(world)
    assert (dailys.name, hards.name) == ("Crack the Code #61: spoilers", "Hard lock #61: spoilers")
    assert added.links[0].endswith(f"/{hards.id}")
    adds = [r.path.split("/")[2::2] for r in world.env.http_requests if "thread-members" in r.path]
    assert adds == [
        [str(t.id), str(p.id)]
        for t, p in ((dailys, world.ann), (dailys, world.bob), (hards, world.cat))
    ]
    made = [r.json for r in world.env.http_requests if r.path.endswith("/threads")]
    assert [body["invitable"] for body in made] == [False, False]

    await world.cat.delete_data()
    await world.cat.slash("daily", lock="hard")
    assert LockFault.NOT_SOLVED in await world.cat.use(hard, "lock.discuss")


async def test_a_deleted_discussion_is_made_again(world):
    solved = await world.ann.more(await world.ann.solve())
    await world.ann.use(solved, "lock.discuss")
    await world.env.bot.get_channel(discussions(world)[0].id).delete()
    assert (
        (await world.ann.use(solved, "lock.discuss"))
        .links[0]
        .endswith(f"/{discussions(world)[0].id}")
    )


async def test_without_private_threads_there_is_no_discuss_and_setup_says_how(world):
    denied = {world.env.bot.user: discord.PermissionOverwrite(create_private_threads=False)}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    setup = await world.admin.inside(channel).slash("setup")
    assert "Create Private Threads" in setup
    asked = discord.Permissions(int(setup.links[0].split("permissions=")[1].split("&")[0]))
    assert asked.create_private_threads
    assert "Discuss" not in (await world.ann.more(await world.ann.solve())).buttons


async def test_shares_can_go_to_one_thread_on_the_days_post(world):
    await world.admin.slash("setup", shares="thread")
    for _ in range(2):
        for person in (world.ann, world.bob):
            told = await person.use(await person.solve(), "lock.share")
            assert (told.private, told.buttons) == (True, ["See it"])
        await world.wait(DAY)
    posts = world.public()
    assert [seen.id for seen in posts] == [seen.id for seen in world.posts()]
    assert [thread.id for thread in world.channel.threads] == [post.id for post in posts[:2]]
    shares = world.public(world.channel.threads[1])
    assert ["#62" in share for share in shares] == [True, True]
    assert "Crack the Code #62" in await world.cat.use(shares[0], "lock.play")


async def test_a_share_whose_post_is_gone_goes_to_the_channel(world):
    await world.admin.slash("setup", shares="thread")
    await world.posts()[0].handle.message.delete()
    assert await world.ann.share(await world.ann.solve())


async def test_setup_leads_to_the_time_zone_until_there_is_one(world):
    assert (await world.admin.slash("setup", timezone="UTC")).main == ["Time zone"]
    assert (await world.admin.slash("setup", timezone="Tokyo")).main == []


async def test_each_choice_in_setup_changes_by_a_press(world):
    admin, other = world.admin, world.guild.create_text_channel("other")
    role = world.guild.create_role("Puzzlers", mentionable=True)
    screen = await admin.slash("setup")
    assert "Integrations" in screen
    await admin.pick(await admin.press(screen, "Channel"), other)
    await admin.pick(await admin.press(screen, "Ping"), role)
    await admin.submit(await admin.press(screen, "Time"), "7:30pm")
    await admin.submit(await admin.press(screen, "Time zone"), "tokyo")
    await admin.press(screen, "Shares")
    await admin.press(await admin.press(screen, "Champion"), "Back")
    for words in (
        f"<#{other.id}>",
        f"Ping <@&{role.id}>",
        "19:30, Asia/Tokyo",
        "Shares in a thread",
    ):
        assert words in screen
    await admin.press(await admin.press(screen, "Ping"), "Nobody")
    assert "Ping nobody" in screen


async def test_a_share_is_not_lost_when_discord_fails_to_make_its_thread(world):
    await world.admin.slash("setup", shares="thread")
    solved = await world.ann.solve()
    world.env.inject_error("POST", "/channels/*/threads", status=503, times=None)
    await world.ann.use(solved, "lock.share")
    assert ["Ann solved" in seen for seen in world.public()] == [False, True]


async def test_an_announcement_channel_has_no_private_threads_and_so_no_discuss(world):
    await world.admin.slash("setup", channel=world.guild.create_news_channel("news"))
    assert "Discuss" not in (await world.ann.more(await world.ann.solve())).buttons


@pytest.mark.parametrize("control", ["lock.note", "lock.notes", "lock.place", "lock.key"])
async def test_any_key_of_an_older_board_shows_the_whole_result(world, control):
    ann = world.ann
    older = await ann.slash("daily")
    if control == "lock.note":
        await ann.use(older, "lock.notes")
    solved = await ann.solve()
    assert "Share" in solved.buttons
    assert (await ann.use(older, control)).buttons == solved.buttons


@pytest.mark.parametrize("has_a_post", [False, True])
async def test_play_on_a_share_opens_the_lock_that_was_shared(world, has_a_post):
    if has_a_post:
        await world.admin.slash("setup")
    share = await world.ann.share(await world.ann.solve())
    await world.until("2026-03-03 02:00")
    assert "Crack the Code #61" in await world.bob.use(share, "lock.play")
