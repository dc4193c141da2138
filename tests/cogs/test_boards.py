import re

from bot.rules.players import Caller
from bot.rules.time import DAY, HOUR, MINUTE
from bot.services import locks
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


async def test_a_day_ranks_hints_then_time_with_penalties_then_who_was_first(world):
    await world.admin.press(await world.admin.slash("daily"), "Hint")
    await world.admin.solve(seconds=1)
    await world.ann.solve(seconds=11, wrong=1)
    await world.bob.solve(seconds=41)
    await world.cat.solve(seconds=40)
    board = await world.ann.slash("leaderboard")
    assert names(board) == ["Cat", "Ann", "Bob", "Admin"]
    assert "Admin · 0:01 · 1 hint" in board
    assert "Ties go to" in board


async def test_turning_up_beats_one_fast_day(world):
    await world.ann.solve(seconds=1)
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
        board = await locks.open_daily(world.install, who)
        await locks.guess(world.install, who, board.attempt.puzzle.code)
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


async def test_a_solve_counts_wherever_they_played_in_the_last_thirty_days(world):
    guild, channel, admin = world.new_server()
    await world.join(world.ann, guild, channel).slash("practice")
    await world.bob.solve()
    await world.wait(30 * DAY)
    await world.ann.solve()
    await world.wait(DAY)
    await world.ann.solve()
    theirs = await admin.slash("leaderboard", period="all time")
    assert names(theirs) == ["Ann"]
    assert "150 points" in theirs
    assert "has not played in this server" in await admin.slash(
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
    assert "Streak 3" in await world.ann.solve()
    await world.wait(HOUR)
    assert "Ann 🥇 · 1 day ·" in await world.bob.slash("leaderboard", board="streaks")


async def test_freezes_are_earned_held_and_spent(world):
    assert "Streak 21 · best 21\n🧊 2 freezes" in await solve_days(world, world.ann, 21)
    await world.wait(2 * DAY)
    assert "21 days" in await world.bob.slash("leaderboard", board="streaks")
    assert "Streak 22 · best 22\n-#" in await solve_days(world, world.ann, 1)
    await world.wait(DAY)
    assert "Streak 1 · best 22" in await world.ann.solve()


async def test_downtime_of_two_hours_forgives_the_day(world):
    await solve_days(world, world.ann, 7)
    await world.restart(down_for=DAY + 13 * HOUR)  # two days, and one hour of a third
    assert "7 days" in await world.bob.slash("leaderboard", board="streaks")
    assert "1 freeze" in await world.ann.slash("stats")
    await world.wait(DAY)
    assert "7 days" in await world.bob.slash("leaderboard", board="streaks")
    assert "Streak 8 · best 8\n-#" in await world.ann.solve()


async def test_practice_and_the_archive_move_no_streak_or_board(world):
    await world.ann.solve(await world.ann.slash("practice"))
    solved = await world.ann.solve(await world.ann.slash("archive", date="yesterday"))
    assert "Streak 0" in solved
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

    await world.admin.slash("admin remove", player=world.ann, date="yesterday")
    assert "Ann 🥇 · 150 points" in await listed()
    assert "no result here" in await world.admin.slash("admin remove", player=world.ann)
    await world.admin.slash("admin remove", player=world.bob)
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
    assert "Streak 3" in await world.ann.solve()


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


async def test_today_is_the_servers_date(world):
    await world.admin.slash("setup", timezone="Auckland")  # where it is already Tuesday
    await world.ann.solve()
    assert names(await world.ann.slash("leaderboard")) == ["Ann"]


async def test_a_reset_is_refused_to_someone_who_is_no_longer_a_manager(world):
    await world.ann.solve()
    asked = await world.admin.slash("admin reset")
    [role] = [r for r in world.env.bot.get_guild(world.guild.id).roles if r.name == "Admins"]
    world.env.backend.delete_role(world.guild.id, role.id)
    assert "Manage Server" in await world.admin.press(asked, "Reset")
    assert names(await world.ann.slash("leaderboard")) == ["Ann"]
