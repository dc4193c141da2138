"""Weeks and months close, their podiums freeze, and a role follows the champion."""

import json

import discord
import pytest

from bot.core.time import DAY, HOUR, MINUTE, SECOND

MONDAY = "2026-03-09"


async def play(world, *fastest_first):
    for place, person in enumerate(fastest_first):
        await person.solve(seconds=10 + 60 * place)


def role_moves(world):
    return [
        (request.method, int(request.path.split("/")[4]))
        for request in world.env.http_requests
        if "/members/" in request.path and "/roles/" in request.path
    ]


def wearers(world, role):
    members = world.env.backend.get_guild(world.guild.id).members
    return [user_id for user_id, member in members.items() if role.id in member.role_ids]


async def edit_role(world, role, **changes):
    """Behind the bot's back, as an owner would."""
    backend = world.env.backend
    stored = backend.get_guild(world.guild.id).roles[role.id]
    for name, value in changes.items():
        setattr(stored, name, value)
    backend.announce_role_updates(world.guild.id, [stored])
    await world.env.settle()


async def test_the_first_post_after_a_week_carries_its_frozen_top_three(world):
    dan = world.join("Dan")
    await world.admin.slash("setup")
    await play(world, world.bob, world.ann, world.cat, dan)
    await world.until(f"{MONDAY} 00:59")
    assert "not closed yet" in await dan.slash("leaderboard", period="last week", private=True)
    await world.wait(MINUTE)
    closed = await dan.slash("leaderboard", period="last week", private=True)
    assert ("not closed" in closed, "Champion: Bob" in closed) == (False, True)
    assert "not closed yet" in await dan.slash("leaderboard", period="week", private=True)

    for hours in (8, 24):
        await world.wait(hours * HOUR)
    *_, monday, tuesday = world.posts()
    podium = (
        "Last week's champion: Bob\n🥇 Bob · 149 points\n🥈 Ann · 139 points\n🥉 Cat · 129 points"
    )
    assert podium in monday
    assert ("Dan" in monday, "champion" in tuesday) == (False, False)
    assert "1 weekly title" in await dan.slash("stats", player=world.bob)
    assert "👑" not in await world.ann.slash("stats")

    for day in ("03-31", "04-01"):
        await world.until(f"2026-{day} 09:00")
    assert "March's champion: Bob" in world.posts()[-1]
    assert "1 weekly title\n👑 1 monthly title" in await world.bob.in_dm.slash("stats")


async def test_a_week_waits_for_everyone_with_a_result_and_for_nobody_else(world):
    await world.admin.slash("setup", time="3am")
    await world.bob.slash("settings", timezone="Los Angeles")
    await world.cat.slash("settings", timezone="Honolulu")
    await play(world, world.ann, world.bob)
    await world.until(f"{MONDAY} 06:00")
    assert "champion" not in world.posts()[-1]
    await play(world, world.bob)  # still his Sunday
    await world.until(f"{MONDAY} 07:59:59")
    assert "not closed yet" in await world.ann.slash("leaderboard", period="last week")
    await world.wait(SECOND)
    await play(world, world.cat)  # and hers, but she had no result to be waited for
    await world.until("2026-03-10 03:00")
    assert (
        "champion: Bob\n🥇 Bob · 288 points\n🥈 Ann · 149 points\n"
        in f"{world.posts()[-1].text}\n".replace("*", "")
    )
    assert "🥉" not in world.posts()[-1]


async def test_a_post_that_is_late_after_an_outage_still_carries_it(world):
    await world.admin.slash("setup")
    await play(world, world.ann)
    await world.restart(down_for=8 * DAY)
    assert "champion: Ann" in world.posts()[-1]


async def test_someone_who_has_left_is_on_no_podium(world):
    dan = world.join("Dan")
    await world.admin.slash("setup")
    await world.until("2026-03-08 12:00")
    await play(world, world.ann, world.bob, world.cat, dan)
    world.guild.remove_member(world.ann.member)
    await world.until(f"{MONDAY} 09:00")
    assert "champion: Bob\n🥇 Bob · 139 points\n🥈 Cat · 129 points\n🥉 Dan" in world.posts()[-1]


@pytest.mark.parametrize("how", ["hidden", "deleted", "reset"])
async def test_a_name_comes_off_an_old_podium_and_the_role_off_its_member(world, crown, how):
    await play(world, world.ann, world.bob)
    await world.until(f"{MONDAY} 09:00")
    post = world.posts()[-1]
    exported = await world.ann.press(await world.ann.slash("privacy"), "Export")
    data = json.loads(await exported.handle.attachments[0].read())
    assert (data["podium_places"][0]["titled"], len(data["crowns"])) == (1, 1)
    for _ in range(3):
        await world.wait(DAY)
    if how == "hidden":
        await world.ann.slash("settings", hidden=True)
    elif how == "deleted":
        await world.ann.delete_data()
    else:
        await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    await world.wait(MINUTE)
    assert "Ann" not in post
    assert ("🥈 Bob" in post) == (how != "reset")
    assert not wearers(world, crown)
    async with world.app.db.read() as tx:
        assert not await tx.rows("SELECT * FROM crowns")


async def test_the_role_passes_once_a_week_and_can_be_switched_off(world, crown):
    ann, bob = world.ann, world.bob
    for winner, second in ((ann, bob), (bob, ann), (bob, ann)):
        await play(world, winner, second)
        await world.wait(7 * DAY)
        await world.restart()
        assert wearers(world, crown) == [winner.id]
    assert role_moves(world) == [("PUT", ann.id), ("DELETE", ann.id), ("PUT", bob.id)]
    screen = await world.boss.press(await world.boss.slash("setup"), "Champion")
    assert "Champion no role" in await world.boss.press(screen, "No role")
    assert not wearers(world, crown)
    assert "Champion <@&" in await world.boss.pick(
        await world.boss.press(screen, "Champion"), crown
    )
    assert wearers(world, crown) == [bob.id]


async def test_a_role_that_would_give_power_is_refused(world, crown):
    guild, boss = world.guild, world.boss
    kicker = guild.create_role("Kicker", permissions=discord.Permissions(kick_members=True))
    janitor = guild.create_role("Janitor")
    guild.create_text_channel(
        "log", overwrites={janitor: discord.PermissionOverwrite(manage_messages=True)}
    )
    above = guild.create_role(
        "Elders", position=world.env.bot.guilds[0].get_role(world.owners.id).position + 3
    )
    for admin, role, words in (
        (boss, kicker, "Kick Members"),
        (boss, janitor, "Manage Messages"),
        (boss, above, "could not give that role"),
        (boss, guild.default_role, "Nobody can be given"),
        (world.admin, guild.create_role("Plain"), "Manage Roles"),
    ):
        assert words in await admin.slash("setup", champion=role, time="noon")
    screen = await boss.slash("setup")
    assert f"Champion <@&{crown.id}>" in screen
    assert "09:00" in screen


@pytest.mark.parametrize("change", ["power", "demoted", "admin deleted"])
async def test_it_is_checked_again_at_each_award(world, crown, change):
    await play(world, world.ann)
    await world.wait(7 * DAY)
    await play(world, world.ann)
    if change == "power":
        await edit_role(world, crown, permissions=discord.Permissions(ban_members=True).value)
    elif change == "demoted":
        await edit_role(
            world, world.owners, permissions=discord.Permissions(manage_guild=True).value
        )
    else:
        await world.boss.delete_data()
    await world.wait(7 * DAY)
    assert "champion: Ann" in world.posts()[-1]
    assert not wearers(world, crown)
    warned = await world.admin.slash("setup")
    assert ("Ban Members" if change == "power" else "can no longer give it") in warned


async def test_manage_roles_is_named_with_a_link_and_the_role_waits_for_it(world, crown):
    own = world.env.bot.guilds[0].me.top_role
    had = own.permissions
    await edit_role(
        world,
        own,
        permissions=had.value & ~discord.Permissions(manage_roles=True, administrator=True).value,
    )
    await play(world, world.ann)
    await world.wait(7 * DAY)
    screen = await world.boss.slash("setup")
    assert "I need Manage Roles" in screen
    asked = discord.Permissions(int(screen.links[0].split("permissions=")[1].split("&")[0]))
    assert (asked.manage_roles, asked.send_messages, role_moves(world)) == (True, True, [])
    await edit_role(world, own, permissions=had.value)
    await world.wait(HOUR)
    assert wearers(world, crown) == [world.ann.id]


async def test_staff_can_be_kept_from_the_title_and_stay_ranked(world, crown):
    assert "stay ranked" in await world.admin.slash("admin titles", staff=False)
    await play(world, world.admin, world.boss, world.ann)
    await world.wait(7 * DAY)
    assert "champion: Ann\n🥇 Admin" in world.posts()[-1]
    assert wearers(world, crown) == [world.ann.id]
    assert "👑" not in await world.admin.slash("stats")


async def test_a_role_that_outranks_a_moderator_is_refused_and_withheld(world, crown):
    """It would let a junior moderator act on their seniors, and shield anyone else from them."""
    juniors = world.guild.create_role("Juniors")
    await play(world, world.ann)
    await edit_role(world, juniors, permissions=discord.Permissions(kick_members=True).value)
    assert "a rank above" in await world.boss.slash("setup", champion=crown, time="noon")
    await world.wait(7 * DAY)
    assert not wearers(world, crown)
    warned = await world.boss.slash("setup")
    assert ("a rank above" in warned, "09:00" in warned) == (True, True)


async def test_a_role_that_the_bot_may_not_take_waits_without_asking_discord(world, crown):
    await play(world, world.ann)
    await world.wait(7 * DAY)
    own = world.env.bot.guilds[0].me.top_role
    had = own.permissions.value
    needed = discord.Permissions(manage_roles=True, administrator=True).value
    await edit_role(world, own, permissions=had & ~needed)
    await world.boss.press(
        await world.boss.press(await world.boss.slash("setup"), "Champion"), "No role"
    )
    for _ in range(3):
        await world.wait(HOUR)
    assert role_moves(world) == [("PUT", world.ann.id)]
    await edit_role(world, own, permissions=had)
    await world.wait(HOUR)
    assert not wearers(world, crown)


async def test_an_admin_who_has_left_is_not_asked_after_every_hour(world, crown):
    def asked():
        return sum(r.path.endswith(f"/members/{world.boss.id}") for r in world.env.http_requests)

    await play(world, world.ann)
    world.guild.remove_member(world.boss.member)
    await world.wait(7 * DAY)
    before = asked()
    for _ in range(3):
        await world.wait(HOUR)
    assert (asked(), wearers(world, crown)) == (before, [])


async def test_someone_who_had_the_role_before_winning_keeps_it(world, crown):
    user = world.env.create_user("Dan")
    dan = type(world.ann)(world, user, world.guild.add_member(user, roles=[crown]), world.channel)
    for winner in (dan, dan, world.ann, world.bob):
        await play(world, winner)
        await world.wait(7 * DAY)
    assert sorted(wearers(world, crown)) == [world.bob.id, dan.id]
    assert dan.id not in [user_id for _, user_id in role_moves(world)]


async def test_the_ping_role_cannot_be_the_prize(world, crown):
    pinged = world.guild.create_role("Puzzlers", mentionable=True)
    assert "cannot be both" in await world.boss.slash("setup", role=crown)
    assert "cannot be both" in await world.boss.slash("setup", role=pinged, champion=pinged)
    assert "⚠️" not in await world.boss.slash("setup", role=pinged)
    assert "cannot be both" in await world.boss.slash("setup", champion=pinged)
    swapped = await world.boss.slash("setup", role=crown, champion=pinged)
    assert f"Champion <@&{pinged.id}>" in swapped


async def test_only_an_admin_who_could_make_a_role_has_the_bot_make_one(world):
    asked = await world.admin.press(await world.admin.slash("setup"), "Champion")
    assert "Manage Roles" in await world.admin.press(asked, "Make a role")
    assert not [r for r in world.env.http_requests if r.path.endswith("/roles")]
