import re

from bot.core.time import DAY, HOUR, MINUTE
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.opening import open_lock
from bot.features.locks.service import locks
from tests.world import plain


def names(board):
    return re.findall(r"^\d+ (.+?)(?: [🥇🥈🥉])? ·", plain(board.text), re.MULTILINE)


async def solve_days(world, person, days):
    for _ in range(days):
        solved = await person.solve()
        await world.wait(DAY)
    return solved


async def test_an_empty_board_says_how_to_get_on_it(world):
    board = await world.ann.slash("leaderboard")
    assert not board.private
    assert "/daily to get on the leaderboard" in board


async def test_a_day_ranks_by_time_with_penalties_then_who_was_first(world):
    await world.admin.press(await world.admin.slash("daily"), "Hint")
    await world.admin.solve(seconds=4)
    await world.ann.solve(seconds=11, wrong=1)
    await world.bob.solve(seconds=41)
    await world.cat.solve(seconds=40)
    board = await world.ann.slash("leaderboard")
    assert names(board) == ["Cat", "Ann", "Bob", "Admin"]
    assert "Admin · 2:04 · 1 hint" in board
    assert "A wrong try adds 30 s, and a hint 2 min. Ties go to whoever got there first." in board


async def test_turning_up_beats_one_fast_day(world):
    await world.ann.solve(seconds=4)
    for _ in range(2):
        await world.bob.solve(seconds=900)
        await world.wait(DAY)
    board = await world.ann.slash("leaderboard", period="week")
    assert names(board) == ["Bob", "Ann"]
    assert "Ann 🥈 · 150 points" in board


async def test_weeks_and_months_turn_at_midnight_even_at_new_year(world):
    for when, person in (
        ("2026-12-31 23:59", world.ann),
        ("2027-01-03 23:59", world.bob),  # a Sunday
        ("2027-01-04 00:01", world.cat),
    ):
        await world.until(when)
        await person.solve()
    board = await world.ann.slash("leaderboard")
    await world.restart()
    for period, expected in {
        "today": ["Cat"],
        "yesterday": ["Bob"],
        "week": ["Cat"],
        "last week": ["Ann", "Bob"],
        "month": ["Bob", "Cat"],
        "last month": ["Ann"],
        "all time": ["Ann", "Bob", "Cat"],
    }.items():
        assert names(await world.ann.choose(board, "Period", period)) == expected


async def test_a_crowd_is_paged_and_the_caller_always_has_a_row(world):
    for user_id in range(1, 46):
        who = Caller(user_id, "**@everyone** [x](https://y.z) _too long a name_", world.guild.id)
        board = await open_lock(world.app, who, DatedLock.DAILY)
        world.clock.now += 4000
        await locks.guess(world.app, who, board.attempt.puzzle.code, board.attempt.puzzle_id)
    await world.ann.solve(seconds=5)
    await world.bob.solve(seconds=6)

    board = await world.ann.slash("leaderboard")

    assert len(names(board)) == 11
    assert "`46` **Ann**" in board.text
    assert "\\*\\*@\u200beveryone\\*\\* \\[x\\]" in board.text
    assert board.buttons == ["Next"]
    copy = await world.bob.press(board, "Next")
    assert copy.private
    assert "47 Bob" in copy
    assert "page 1 of 5" in board
    for _ in range(4):
        await world.ann.press(board, "Next")
    assert names(board)[-2:] == ["Ann", "Bob"]
    assert board.buttons == ["Previous"]


async def test_a_solve_counts_wherever_they_have_played_however_long_ago(world):
    guild, channel, admin = world.new_server()
    await world.join(world.ann, guild, channel).slash("practice")
    await world.bob.solve()
    await world.wait(30 * DAY)
    await world.ann.solve()
    await world.wait(DAY)
    await world.ann.solve()
    theirs = await admin.slash("leaderboard", period="all time")
    assert names(theirs) == ["Ann"]
    assert "300 points" in theirs
    assert "has not played here" in await admin.slash(
        "stats", player=world.join(world.bob, guild, channel)
    )


async def test_a_streak_ends_with_no_command_and_its_best_is_kept(world):
    await solve_days(world, world.ann, 3)
    assert "Ann 🥇 · 3 days" in await world.bob.slash("leaderboard", board="streaks")
    await world.until("2026-03-06 00:00")
    assert names(await world.bob.slash("leaderboard", board="streaks")) == []
    assert "Ann 🥇 · 3 days" in await world.bob.slash("leaderboard", board="best streaks")
    assert "streak ended · best 3" in await world.ann.slash("leaderboard", board="streaks")
    assert "Streak 0 · best 3" in await world.bob.slash("stats", player=world.ann)


async def test_an_open_board_holds_the_streak_through_the_extra_hour(world):
    await solve_days(world, world.ann, 2)
    await world.ann.slash("daily")
    await world.until("2026-03-05 00:59")
    assert names(await world.bob.slash("leaderboard", board="streaks")) == ["Ann"]
    await world.wait(2 * MINUTE)
    assert names(await world.bob.slash("leaderboard", board="streaks")) == []


async def test_todays_solved_before_yesterdays_is_given_up(world):
    await solve_days(world, world.ann, 2)
    await world.ann.slash("daily")
    await world.until("2026-03-05 00:10")
    todays = await world.ann.press(await world.ann.slash("daily"), "Today's lock")
    assert "Solve #63 too" in await world.ann.solve(todays)
    await world.wait(HOUR)
    assert "Ann 🥇 · 1 day ·" in await world.bob.slash("leaderboard", board="streaks")


async def test_freezes_are_earned_held_and_spent(world):
    assert "Streak 21 · best 21\n🧊 2 freezes" in await solve_days(world, world.ann, 21)
    await world.wait(2 * DAY)
    assert "21 days" in await world.bob.slash("leaderboard", board="streaks")
    assert "Streak 22 · best 22\n-# Next puzzle" in await solve_days(world, world.ann, 1)
    await world.wait(DAY)
    assert "Streak 1 · best 22" in await world.ann.solve()


async def test_downtime_of_two_hours_forgives_the_day(world):
    await solve_days(world, world.ann, 7)
    await world.restart(down_for=DAY + 13 * HOUR)  # two days, and one hour of a third
    assert "7 days" in await world.bob.slash("leaderboard", board="streaks")
    assert "1 freeze" in await world.ann.slash("stats")
    await world.wait(DAY)
    assert "7 days" in await world.bob.slash("leaderboard", board="streaks")
    assert "Streak 8 · best 8\n-# Next puzzle" in await world.ann.solve()


async def test_practice_and_the_archive_move_no_streak_or_board(world):
    await world.ann.solve(await world.ann.slash("practice"))
    solved = await world.ann.solve(await world.ann.slash("archive", date="yesterday"))
    assert solved.streak == 0
    assert names(await world.ann.slash("leaderboard", period="all time")) == []


async def test_stats(world):
    for seconds in (30, 90, 600):
        await world.ann.solve(seconds=seconds)
        await world.wait(DAY)
    stats = await world.ann.slash("stats")
    assert "3 solved, 3 on time" in stats
    assert "Easy · best 0:30 · median 1:30" in stats
    assert "3 days solved" in stats.pictures[0]
    assert "none solved yet" in await world.bob.in_dm.slash("stats")


async def test_admins_remove_bar_and_reset(world):
    await solve_days(world, world.ann, 2)
    await world.bob.solve()

    async def listed():
        return await world.cat.slash("leaderboard", period="all time")

    asked = await world.admin.slash("admin remove", player=world.ann, date="yesterday")
    assert "Remove Ann's result?\nCrack the Code #62, Tue 3 Mar · 0:05" in asked
    await world.admin.press(asked, "Cancel")
    assert "Ann 🥇 · 300 points" in await listed()
    asked = await world.admin.slash("admin remove", player=world.ann, date="#62")
    assert "Ann's result for Crack the Code #62 is off" in await world.admin.press(asked, "Remove")
    assert "Ann 🥇 · 150 points" in await listed()
    assert "no result here" in await world.admin.slash("admin remove", player=world.ann)
    await world.admin.press(await world.admin.slash("admin remove", player=world.bob), "Remove")
    assert names(await listed()) == ["Ann"]

    for person in (world.ann, world.cat):  # Cat has yet to play
        await world.admin.slash("admin bar", player=person)
    assert "Rank" not in await world.cat.solve()
    assert names(await listed()) == []
    await world.admin.slash("admin unbar", player=world.ann)
    assert "not barred" in await world.admin.slash("admin unbar", player=world.bob)

    await world.admin.press(await world.admin.slash("admin reset"), "Cancel")
    assert names(await listed()) == ["Ann"]
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    assert names(await listed()) == []
    assert (await world.ann.solve()).streak == 3


async def test_a_long_reset_says_so_and_takes_the_solves_made_meanwhile(world, monkeypatch):
    await solve_days(world, world.ann, 2)
    monkeypatch.setattr("bot.app.batches.WRITES_PER_CALL", 1)
    asked = await world.admin.slash("admin reset")
    assert "being erased" in await world.admin.press(asked, "Reset")
    assert "Solved" in await world.bob.solve()
    monkeypatch.setattr("bot.app.batches.WRITES_PER_CALL", 100)
    await world.wait(5000)
    assert names(await world.ann.slash("leaderboard", period="all time")) == []
    await world.cat.solve()
    assert names(await world.ann.slash("leaderboard", period="all time")) == ["Cat"]


async def test_only_managers_moderate(world):
    await world.open_to_all("admin")
    for command in ("remove", "bar", "unbar"):
        assert "Manage Server" in await world.ann.slash(f"admin {command}", player=world.bob)
    assert "Manage Server" in await world.ann.slash("admin reset")


async def test_times_that_look_equal_go_to_whoever_was_first(world):
    await world.ann.slash("daily")
    await world.wait(900)
    await world.ann.solve(seconds=5)
    await world.bob.solve(seconds=5)
    assert names(await world.ann.slash("leaderboard")) == ["Ann", "Bob"]


async def test_today_is_the_servers_date_for_a_stranger(world):
    await world.admin.slash("setup", timezone="Auckland")  # where it is already Tuesday
    await world.ann.solve()
    assert names(await world.bob.slash("leaderboard")) == ["Ann"]


async def test_a_reset_is_refused_to_someone_who_is_no_longer_a_manager(world):
    await world.ann.solve()
    asked = await world.admin.slash("admin reset")
    [role] = [r for r in world.env.bot.get_guild(world.guild.id).roles if r.name == "Admins"]
    world.env.backend.delete_role(world.guild.id, role.id)
    assert "Manage Server" in await world.admin.press(asked, "Reset")
    assert names(await world.ann.slash("leaderboard")) == ["Ann"]


async def test_a_solve_too_fast_to_have_been_read_has_no_time(world):
    await world.admin.press(await world.admin.slash("daily"), "Hint")
    await world.admin.solve()
    hasty = await world.ann.solve(seconds=2.999)
    assert "Solved · 1 try" in hasty
    assert "Too fast to time, so it ranks after" in hasty
    assert hasty.streak == 1
    await world.bob.solve(seconds=3)
    await world.cat.solve(seconds=7000, wrong=3)
    board = await world.ann.slash("leaderboard")
    assert names(board) == ["Bob", "Admin", "Cat", "Ann"]
    assert "Ann · too fast to time" in board
    assert "Ann 🥉 · 100 points" in await world.ann.slash("leaderboard", period="week")
    await world.ann.solve(await world.ann.slash("practice"), seconds=1)
    assert "best 0:0" not in await world.ann.slash("stats")
    assert "Practice bests" not in await world.ann.detailed_stats()


async def test_stats_times_are_of_timed_on_time_solves_without_hints(world):
    await world.ann.solve(seconds=60)
    await world.ann.solve(await world.ann.slash("archive", date="#60"), seconds=4)
    await world.ann.solve(await world.ann.slash("archive", date="#57"), seconds=3600 * 9)
    await world.wait(DAY)
    await world.ann.solve(await world.ann.press(await world.ann.slash("daily"), "Hint"))
    stats = await world.ann.slash("stats")
    assert "4 solved, 2 on time" in stats
    assert "Easy · best 1:00 · median 1:00" in stats


async def test_sharing_an_old_solve_states_the_streak_that_it_made(world):
    old = await solve_days(world, world.ann, 2)
    await solve_days(world, world.ann, 3)
    assert "#62 in 0:05\n### 🔓\n-# 1 try · 🔥 2-day streak" in await world.ann.share(old)


async def test_whoever_is_missing_is_told_why_and_in_private_if_it_is_their_own_business(world):
    await world.ann.slash("settings", hidden=True)
    await world.admin.slash("admin bar", player=world.bob)
    for person, why in ((world.ann, "You are hidden"), (world.bob, "has barred you")):
        assert why in await person.solve()
        for name in ("daily", "streaks", "duels"):
            board = await person.slash("leaderboard", board=name)
            assert (why in board, board.private, "/daily" in board) == (True, True, False)

    await world.cat.solve(await world.cat.slash("archive", date="yesterday"))
    for period in ("today", "yesterday", "all time"):
        board = await world.cat.slash("leaderboard", period=period)
        assert ("#60 was late" in board, board.private, "/daily" in board) == (True, False, False)
    await world.cat.slash("settings", hidden=True)
    assert (await world.cat.choose(board, "Period", "week")).private
    assert "hidden" not in board

    await world.admin.solve()
    await world.admin.press(await world.admin.slash("admin remove", player=world.admin), "Remove")
    assert "removed by an admin" in await world.admin.slash("leaderboard")


async def test_a_barred_player_adds_to_no_count_and_no_servers_streak(world):
    await world.admin.slash("setup")
    for solvers in ([world.bob], [world.ann], [world.ann, world.bob]):
        for person in solvers:
            await person.solve()
        await world.wait(DAY)
    await world.ann.solve()
    await world.wait(MINUTE)
    assert "Server streak: 3 days" in world.posts()[-1]
    await world.admin.slash("admin bar", player=world.ann)
    await world.wait(MINUTE)
    for words in ("Nobody has solved", "Yesterday: solved by 1 player", "Server streak: 1 day"):
        assert words in world.posts()[-1]


async def test_unbarring_someone_hidden_does_not_say_that_they_are_back(world):
    await world.ann.solve()
    await world.ann.slash("settings", hidden=True)
    await world.admin.slash("admin bar", player=world.ann)
    assert "stay off the leaderboards" in await world.admin.slash("admin unbar", player=world.ann)


async def test_after_a_reset_it_says_so_and_blames_no_admin_for_a_removal(world):
    await world.ann.solve()
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    for board in ("daily", "streaks"):
        page = await world.ann.slash("leaderboard", board=board)
        assert "were reset after you solved #61" in page
    assert "were reset" in await world.ann.slash("daily")


async def test_another_players_stats_are_asked_for_in_a_server(world):
    await world.bob.solve()
    assert "Ask in one where they play" in await world.ann.in_dm.slash("stats", player=world.bob)


async def test_removal_tells_nothing_of_a_hidden_players_play_and_still_works(world):
    await world.ann.solve()
    await world.wait(DAY)
    await world.ann.slash("settings", hidden=True)
    seen = []
    for date in ("#61", "#62"):  # she solved only the first
        asked = await world.admin.slash("admin remove", player=world.ann, date=date)
        question = asked.text
        assert ("0:05" in asked, "points" in asked) == (False, False)
        answer = (await world.admin.press(asked, "Remove")).text
        seen.append(re.sub(r"#\d+(, .*)?", "", f"{question}\n{answer}"))
    assert seen[0] == seen[1]
    await world.ann.slash("settings", hidden=False)
    assert names(await world.bob.slash("leaderboard", period="all time")) == []


async def test_a_server_that_has_stored_nothing_can_be_reset(world):
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    async with world.app.db.read() as tx:
        assert await tx.value("SELECT reset_at FROM servers") == world.clock.now
