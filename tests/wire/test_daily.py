"""The daily, its post and its reminders, through crashes of the real process."""

import asyncio
import copy
import json
from datetime import UTC, datetime

import pytest

from tests.loopback import BotExited, Discord, button, text_of, until
from tests.openapi import limit_problems
from tests.soak.rig import PATIENCE_S, accepted, control
from tests.world import solution, wrong_codes

DAY = 61  # 2 March 2026, on which each test starts at 08:00 UTC


def code_of(rig, day=DAY):
    return rig.value("SELECT code FROM puzzles WHERE puzzle_id = ?", day)


def tries_of(rig, user):
    stored = rig.value("SELECT tries FROM attempts WHERE user_id = ?", user)
    return [code for code, _ in json.loads(stored)]


async def solve(rig, user, where=None):
    await rig.discord.slash("daily", user=user, where=where)
    code = rig.value("SELECT code FROM puzzles WHERE kind = 'daily' ORDER BY puzzle_id DESC")
    return await rig.discord.slash("guess", user=user, where=where, code=code)


async def share(discord, solved):
    """The public line."""
    assert accepted(await discord.click(solved, "Share"))
    return text_of(discord.public(solved["channel_id"])[-1])


def posts(rig, channel):
    return [control(message, "lock.play") for message in rig.showing(channel, "lock.hard")]


async def test_set_up_post_guess_kill_restart_solve(tmp_path, spec):
    """With a cold start each time, and nothing in the bot patched."""
    async with Discord(now=datetime(2026, 3, 2, 12, tzinfo=UTC)) as discord:
        discord.patience_s = PATIENCE_S
        async with discord.bot("bot.cli:main", "run", cwd=tmp_path) as bot:
            await discord.slash("setup", time="9am")
            [post] = await until(discord.public)
            board = await discord.click(post, "Play", user=7)
            code, wrong = solution(board.text), next(wrong_codes(board.text))
            await discord.slash("guess", user=7, code=wrong)
            await discord.click((await discord.click(board.message, "Notes")).message, "3")
            await discord.click(board.message, "Done")
            before = (await discord.click(board.message, "Hint")).text
            asked = await discord.click(board.message, "Type a code")
            with pytest.raises(BotExited, match="already running"):
                await discord.start("bot.cli:main", "run", cwd=tmp_path)
            bot.kill()

        async with discord.bot("bot.cli:main", "run", cwd=tmp_path) as bot:
            assert (await discord.click(post, "Play", user=7)).text == before
            solved = await discord.submit(asked, code)
            assert solved.ephemeral
            assert "2 tries" in solved.text
            assert len(discord.public()) == 1
            assert "solved Crack the Code" in await share(discord, solved.message)
            bot.terminate()
            assert await bot.wait() == 0

    invite, *rest = (line.split(maxsplit=2)[2] for line in bot.output.splitlines())
    assert "permissions=309237763072" in invite
    assert [line for line in rest if "Backed up" not in line] == ["Ready in 1 server(s)", "Stopped"]
    assert [r.method for r in discord.requests if r.path.endswith("/commands")].count("PUT") == 1
    assert [message for message in discord.public() if button(message, "Standings")] == [post]
    for request in discord.requests:
        assert not limit_problems(request.body)
        assert not (spec and spec.problems(*request))


async def test_a_post_and_a_reminder_go_once_though_it_dies_before_hearing_so(rig):
    discord = rig.discord
    channel, solver, waiting, closed, silent = discord.general[0], 7, 8, 9, 10
    await discord.slash("setup", time="9am")
    for user in (solver, waiting, closed):
        await discord.slash("settings", user=user, reminder="11am")
    for user in (solver, silent):
        await discord.slash("daily", user=user)
    await discord.slash("guess", user=solver, code=code_of(rig))
    discord.closed_dms.add(closed)

    async with rig.dying_in(f"POST /channels/{channel}/messages"):
        await rig.pass_time(minutes=61)
    assert posts(rig, channel) == [f"lock.play:{DAY}:1"]
    assert rig.column("SELECT message_id FROM posts") == [int(discord.public(channel)[0]["id"])]

    async with rig.dying_in(f"POST /channels/{discord.dm(waiting)}/messages"):
        await rig.pass_time(hours=2)
    reminded = [len(discord.public(discord.dm(u))) for u in (solver, waiting, closed, silent)]
    assert reminded == [0, 1, 0, 0]

    discord.release()
    await rig.restart(days=3)  # the days wholly missed stay missed
    await rig.settle()
    assert posts(rig, channel) == [f"lock.play:{DAY}:1", f"lock.play:{DAY + 3}:1"]
    assert not [request for request in discord.requests if discord.dm(closed) in request.path]
    old_board = await discord.click(discord.public(channel)[0], "Play", user=silent)
    assert control(old_board.message, f"lock.unlock:{DAY}")


async def test_a_lost_post_is_found_after_a_spell_without_access(rig):
    discord, sends = rig.discord, f"POST /channels/{rig.discord.general[0]}/messages"
    discord.faults.add(sends, status=503, stored=True)
    discord.faults.add("* /channels/*", status=403, code=50001, times=99)
    await discord.slash("setup", time="7am")
    await rig.pass_time(hours=1)
    await rig.settle()
    discord.faults.clear()
    await rig.pass_time(hours=1)
    await rig.settle()
    assert posts(rig, discord.general[0]) == [f"lock.play:{DAY}:1"]
    assert rig.column("SELECT day FROM posts") == [DAY]


async def test_the_right_answer_twice_at_once_is_one_solve_in_a_stable_order(rig):
    discord, users = rig.discord, range(7, 11)
    for user in users:
        await discord.slash("daily", user=user)
    code = code_of(rig)
    replies = await asyncio.gather(*(discord.slash("guess", u, code=code) for u in [*users] * 2))
    assert all(control(reply.message, f"lock.share:{DAY}") for reply in replies)
    assert [tries_of(rig, user) for user in users] == [[code]] * len(users)
    assert rig.column("SELECT user_id FROM results ORDER BY 1") == [*users]

    solved = copy.deepcopy(replies[0].message)
    shares = await asyncio.gather(*(discord.click(solved, "Share") for _ in range(2)))
    assert sorted(map(accepted, shares)) == [False, True]
    board = (await discord.slash("leaderboard")).text
    await rig.restart()
    assert (await discord.slash("leaderboard")).text == board


async def test_a_hanging_or_broken_server_delays_no_other(rig):
    discord = rig.discord
    hanging, deleted, healthy = discord.general
    for channel in discord.general:
        await discord.slash("setup", where=channel, time="9am")
    discord.delete_channel(deleted)
    hang = discord.faults.add(f"* /channels/{hanging}/*", hang=True, times=99)
    await rig.pass_time(hours=1)
    await until(lambda: hang.fired and posts(rig, healthy))
    discord.clock.jump(days=1)
    await until(lambda: len(posts(rig, healthy)) == 2)
    assert (hang.fired, posts(rig, hanging)) == (1, [])


async def test_it_says_hello_once_and_notices_a_removal_while_offline(rig):
    discord = rig.discord
    guild, channel = discord.join(), discord.general[-1]
    [welcome] = await until(lambda: discord.public(channel))
    assert accepted(await discord.click(welcome, "How to play", user=7))
    await discord.slash("setup", where=channel, time="9am")

    await rig.stop()
    discord.leave(guild)
    await rig.start()
    await until(lambda: rig.value("SELECT MAX(removed_at) FROM servers"))
    await rig.pass_time(hours=2)
    await rig.settle()
    assert not rig.rows("SELECT * FROM jobs WHERE guild_id = ?", guild)

    discord.join(guild)
    await until(lambda: posts(rig, channel))
    assert len(discord.public(channel)) == 2
