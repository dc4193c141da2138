"""The champion's role and a lock's private thread, through crashes of the real process."""

import asyncio

from tests.loopback import text_of, until
from tests.soak.rig import accepted
from tests.wire.test_daily import solve

ROLES = "/guilds/*/members/*/roles/*"


async def test_the_role_moves_once_though_it_dies_in_giving_and_in_taking(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_champions_role(guild)
    assert accepted(await discord.slash("setup", champion=role, time="7am"))
    for winner, dying_in in ((7, "PUT"), (8, "DELETE")):
        await solve(rig, winner)
        async with rig.dying_in(f"{dying_in} {ROLES}"):
            await rig.pass_time(days=7)
        await rig.restart(minutes=20)
        await rig.settle()
        assert discord.servers[guild].wearers[role] == {winner}
    given = [
        r.path.split("/")[4] for r in discord.requests if r.method == "PUT" and "/roles/" in r.path
    ]
    assert given == ["7", "8"]
    assert sum("champion" in text_of(post) for post in discord.public()) == 2


async def test_a_role_given_just_before_a_crash_is_taken_back_if_its_winner_hides(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_champions_role(guild)
    await discord.slash("setup", champion=role)
    await solve(rig, 7)
    async with rig.dying_in(f"PUT {ROLES}"):
        await rig.pass_time(days=7)
        discord.faults.add("GET /guilds/*/members/*", status=503)
    await discord.slash("settings", user=7, hidden=True)
    await rig.pass_time(minutes=11)
    await rig.settle()
    assert not discord.servers[guild].wearers[role]


async def test_one_discussion_for_presses_at_once_and_through_a_crash(rig):
    discord = rig.discord
    discord.set_permissions(discord.guilds[0], create_private_threads=True)
    results = [(await solve(rig, user)).message for user in (7, 8, 9)]
    boards = [(await discord.click(result, "More")).message for result in results]
    async with rig.dying_in("POST /channels/*/threads"):
        pressed = asyncio.ensure_future(discord.click(boards[0], "Discuss"))
    await pressed
    await asyncio.gather(*(discord.click(board, "Discuss") for board in boards[:2]))
    await rig.settle()
    [thread] = discord.threads()
    discord.set_thread(thread["id"], archived=True)
    assert accepted(await discord.click(boards[2], "Discuss"))
    assert discord.thread_members[thread["id"]] >= {7, 8, 9}
    assert not discord.can_see(10, thread)


async def test_a_post_sent_just_before_a_days_outage_is_the_only_one_with_its_podium(rig):
    discord = rig.discord
    await discord.slash("setup", time="7am")
    await solve(rig, 7)
    await rig.settle()
    fault = discord.faults.add(
        "POST /channels/*/messages", hang=True, on_stored=lambda _: rig.kill()
    )
    await rig.pass_time(days=7)
    await until(lambda: fault.fired and not rig.alive)
    await rig.restart(days=1)
    await rig.settle()
    assert ["champion" in text_of(post) for post in discord.public()] == [False, True, False]

    await discord.slash("settings", user=7, hidden=True)
    await rig.pass_time(minutes=2)
    await rig.settle()
    assert not any("champion" in text_of(post) for post in discord.public())
