"""Whose day it is, for members who live far from their server's admin."""

import re
from datetime import datetime, timedelta

import pytest

from bot.core.time import HOUR, MINUTE
from bot.features.accounts.rules.servers import SetupFault
from tests.accounts.test_players import dms
from tests.clock import at
from tests.daily.test_posts import numbers
from tests.leaderboards.test_leaderboards import names

PICK = "Pick the time zone"


async def set_up_in_london(world):
    await world.admin.slash("setup", time="9am", timezone="London")


async def play_newest(world, person):
    return await person.use(world.posts()[-1], "lock.play")


async def test_the_newest_post_opens_today_once_its_date_is_over_for_the_player(world):
    await set_up_in_london(world)
    await world.until("2026-03-02 20:00", "America/Los_Angeles")
    board = await play_newest(world, world.ann)
    assert "#62" in board
    assert "post's day is over for you" in board
    assert (await world.ann.solve(board)).streak == 1

    await world.bob.slash("settings", timezone="Los Angeles")
    board = await play_newest(world, world.bob)
    assert "#61" in board
    assert "is over" not in board


async def test_in_the_extra_hour_the_unfinished_lock_comes_first(world):
    await set_up_in_london(world)
    await world.ann.slash("daily")
    await world.until("2026-03-03 00:30")
    for board in (await world.ann.slash("daily"), await play_newest(world, world.ann)):
        assert "#61" in board
        assert f"Solve it by <t:{at('2026-03-03 01:00') // 1000}:t>" in board
    solved = await world.ann.solve(board)
    assert "#61 counts under Yesterday" in await world.ann.slash("leaderboard")
    todays = await world.ann.press(solved, "Today's lock")
    assert (await world.ann.solve(todays)).streak == 2
    assert "Solved in 0:05" in await world.ann.slash("daily")


async def test_someone_who_never_chose_a_zone_follows_their_server(world):
    await world.admin.slash("setup")
    await world.cat.slash("settings", timezone="UTC")
    await world.ann.solve()
    await world.bob.slash("daily")
    await world.admin.slash("setup", time="8pm", timezone="New York")
    assert "America/New York" in await world.ann.in_dm.slash("settings")
    assert "Time zone UTC" in await world.cat.slash("settings")

    await world.until("2026-03-02 22:00", "America/New_York")
    assert (await world.bob.solve()).streak == 1  # the board that he opened has the longer day
    await world.until("2026-03-03 20:00", "America/New_York")
    board = await play_newest(world, world.ann)
    assert "#62" in board
    assert (await world.ann.solve(board)).streak == 2


@pytest.mark.sql
async def test_a_big_servers_followers_all_move(world):
    await world.admin.slash("setup")
    crowd = [world.join(f"Player {number}") for number in range(45)]
    for person in crowd:
        await person.slash("daily")
    await world.admin.slash("setup", timezone="UTC+5:30")
    async with world.app.db.read() as tx:
        assert await tx.column("SELECT zone FROM players") == ["UTC+5:30"] * 45
    assert (await crowd[0].solve()).streak == 1


async def test_a_move_east_skips_no_post_and_excuses_only_the_date_that_it_took(world):
    await world.admin.slash("setup", time="8pm", timezone="Los Angeles")
    for person in (world.ann, world.bob):
        await person.solve()
    await world.until("2026-03-02 20:00", "America/Los_Angeles")
    await world.until("2026-03-03 10:00", "America/Los_Angeles")
    await world.admin.slash("setup", timezone="Sydney")
    await world.wait(MINUTE)
    assert numbers(world) == [61, 62]
    assert names(await world.cat.slash("leaderboard", board="streaks")) == ["Ann", "Bob"]
    assert (await world.ann.solve()).streak == 2
    await world.until("2026-03-04 20:00", "Australia/Sydney")
    assert numbers(world) == [61, 62, 63]
    await world.wait(5 * HOUR)
    assert (await world.bob.slash("stats")).streak == 0


async def test_the_solved_screen_asks_about_the_zone_unless_it_is_known(world):
    await set_up_in_london(world)
    question = f"Your day ends at <t:{at('2026-03-03') // 1000}:t>"
    solved = await world.ann.solve()
    assert question in solved
    assert "Your day ends" not in await world.ann.press(solved, "Yes")
    assert "Remind me" in (await world.ann.more(solved)).buttons

    solved = await world.bob.solve()
    asked = await world.bob.submit(await world.bob.press(solved, "No, set my time zone"), "USA")
    assert "Mon 04:00" in repr(asked.selects[PICK])
    back = await world.bob.choose(asked, PICK, "America/Los_Angeles")
    assert f"Next puzzle <t:{at('2026-03-03', 'America/Los_Angeles') // 1000}:R>" in back
    assert "Your day ends" not in back

    await world.admin.slash("setup", timezone="Lima")  # so what Ann accepted no longer holds
    assert "Your day ends" in await world.ann.slash("daily")
    assert "Your day ends" not in await world.bob.slash("daily")


async def test_today_on_a_leaderboard_is_the_callers(world):
    await set_up_in_london(world)
    await world.ann.slash("settings", timezone="Auckland")
    await world.bob.solve()
    await world.ann.solve()
    assert names(await world.ann.slash("leaderboard")) == ["Ann"]
    assert names(await world.ann.slash("leaderboard", period="yesterday")) == ["Bob"]
    assert names(await world.bob.slash("leaderboard")) == ["Bob"]


async def test_someone_who_solves_a_post_ahead_of_their_day_is_told_where_it_counts(world):
    await world.admin.slash("setup", time="0", timezone="Auckland")
    await world.ann.slash("settings", timezone="London")
    solved = await world.ann.solve(await play_newest(world, world.ann))
    assert "Today's lock" in solved.buttons
    board = await world.ann.slash("leaderboard")
    assert "#62 counts" in board
    assert "Solve the daily" not in board


async def test_an_ambiguous_zone_is_offered_and_nothing_typed_beside_it_is_lost(world):
    role = world.guild.create_role("Puzzlers", mentionable=True)
    for options in ({"timezone": "IST", "time": "8.30pm"}, {"time": "8.30pm IST"}):
        _, channel, admin = world.new_server()
        asked = await admin.slash("setup", **options)
        offered = asked.selects[PICK]["options"][0]
        assert offered["label"].startswith("Asia/Kolkata · Mon 17:30")
        assert "20:30, Asia/Kolkata" in await admin.choose(asked, PICK, offered["value"])
        assert f"<#{channel.id}>" in asked
    asked = await world.admin.slash("setup", timezone="Brazil", role=role)
    assert f"<@&{role.id}>" in await world.admin.choose(asked, PICK, "America/Sao_Paulo")

    asked = await world.ann.slash("settings", timezone="IST", reminder="7pm")
    assert "Europe/Dublin" in await world.ann.choose(asked, PICK, "Europe/Dublin")
    assert asked.chosen("Reminder") == ["19"]
    asked = await world.bob.slash("settings", reminder="7pm in the USA")
    shown = await world.bob.choose(asked, PICK, asked.selects[PICK]["options"][0]["value"])
    assert (shown.chosen("Reminder"), "America/New York" in shown) == (["19"], True)
    assert (await world.bob.slash("settings", reminder="7pm PST")).chosen("Reminder") == ["22"]


async def test_a_time_can_bring_its_zone(world):
    assert "00:00, America/New York" in await world.admin.slash("setup", time="12 AM EST")
    assert "08:00, America/New York" in await world.admin.slash("setup", time="<t:1772456400:t>")
    assert SetupFault.TWO_ZONES in await world.admin.slash(
        "setup", time="9am EST", timezone="London"
    )
    assert "America/Toronto" in await world.admin.slash("setup", time="9 EST", timezone="Toronto")


async def test_correcting_ones_zone_at_breakfast_keeps_the_streak(world):
    await set_up_in_london(world)
    for day in (3, 4, 5, 6):
        await world.until(f"2026-03-{day:02} 07:00", "Australia/Sydney")
        solved = await world.ann.solve(await play_newest(world, world.ann))
        if day == 4:
            await world.ann.submit(await world.ann.press(solved, "No, set my time zone"), "Sydney")
    assert solved.streak == 4


async def test_a_clock_change_that_brings_the_post_before_their_hour_costs_nothing(world):
    await world.until("2026-09-29 12:00")
    await world.admin.slash("setup", time="9am", timezone="Sydney")
    await world.ann.slash("settings", timezone="Los Angeles")
    for day in range(1, 7):
        await world.until(f"2026-10-{day:02} 15:30", "America/Los_Angeles")
        solved = await world.ann.solve(await play_newest(world, world.ann))
    assert solved.streak == 6


async def test_a_move_east_keeps_the_servers_streak(world):
    await world.admin.slash("setup", time="9am", timezone="Los Angeles")
    for day in (2, 3, 4, 5):
        if day == 4:
            await world.until("2026-03-04 10:00", "America/Los_Angeles")
            await world.admin.slash("setup", timezone="Sydney")
        await world.until(f"2026-03-{day:02} 20:00", "America/Los_Angeles")
        await world.ann.solve()
    await world.wait(24 * HOUR)
    assert "Server streak: 4 days" in world.posts()[-1]


async def test_moving_a_server_to_and_fro_keeps_no_streak_for_long(world):
    await set_up_in_london(world)
    await world.ann.solve()
    for _ in range(6):
        await world.wait(24 * HOUR)
        for zone in ("Berlin", "London"):
            await world.admin.slash("setup", timezone=zone)
    assert (await world.ann.solve()).streak == 1


async def test_those_who_played_before_it_was_set_up_follow_it_too(world):
    await world.ann.solve()
    await world.admin.slash("setup", timezone="Lima")
    assert "America/Lima" in await world.ann.in_dm.slash("settings")


async def test_yes_to_a_zone_that_has_since_changed_accepts_nothing(world):
    await set_up_in_london(world)
    solved = await world.ann.solve()
    await world.admin.slash("setup", timezone="Lima")
    assert "Your day ends" in await world.ann.press(solved, "Yes")


HOMES = {
    "America/Los_Angeles": 20,
    "Europe/London": 13,
    "Asia/Kolkata": 22,
    "Australia/Sydney": 7,
}


@pytest.mark.parametrize("moved_to", ["Sydney", "Los Angeles"])
@pytest.mark.slow
async def test_four_weeks_around_the_world_break_no_streak_and_lose_no_solve(world, moved_to):
    """America's clocks change on 8 March and Europe's on the 29th. The move is before a freeze."""
    await set_up_in_london(world)
    sittings, people = [(at("2026-03-06 15:00"), None, None)], {}
    for zone, hour in HOMES.items():
        for habit in ("follows", "chose", "reminded"):
            person = people[f"{zone[:5]} {habit}"] = world.join(f"{zone[:5]} {habit}")
            if habit != "follows":
                reminder = {"reminder": f"{hour}:00"} if habit == "reminded" else {}
                await person.slash("settings", timezone=zone, **reminder)
                await person.slash("practice")
            first = datetime.fromisoformat(f"2026-03-03 {hour:02}:20")
            times = (at(str(first + timedelta(days)), zone) for days in range(28))
            sittings += [(when, person, habit) for when in times]

    solves = dict.fromkeys(people.values(), 0)
    for when, person, habit in sorted(sittings, key=lambda sitting: sitting[0]):
        await world.wait(max(0, when - world.clock.now), sweep=when > world.clock.now)
        if person is None:
            await world.admin.slash("setup", timezone=moved_to)
            continue
        if habit == "reminded":
            person, message = person.in_dm, dms(world, person)[-1]
        else:
            message = world.posts()[-1]
        board = await person.press(message, "Play")
        assert "just for fun" not in board
        if "Hint" in board.buttons:
            [known] = (each for each in solves if each.id == person.id)
            solves[known] += 1
            assert f"Streak {solves[known]} " in await person.solve(board)

    assert min(solves.values()) >= 27
    assert numbers(world) == list(range(61, numbers(world)[-1] + 1))
    for name, person in people.items():
        streaks = await person.slash("leaderboard", board="streaks")
        assert re.search(rf"{name}\W*· {solves[person]} days", streaks.text)
        points = await person.slash("leaderboard", period="all time")
        assert re.search(rf"{name}\W*· {150 * solves[person]:,} points", points.text)
