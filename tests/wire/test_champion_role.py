"""The champion's role where Discord hides channels, wants 2FA, or lets members come and go."""

from discord import Permissions

from tests.loopback import APP, button
from tests.soak.rig import accepted
from tests.wire.test_daily import solve
from tests.wire.test_privacy import THEM, delete


async def win_a_week(rig, user):
    await solve(rig, user)
    await rig.pass_time(days=7)
    await rig.settle()


def role_requests(discord):
    return [request for request in discord.requests if "/roles" in request.path]


async def test_a_role_that_cannot_be_checked_needs_a_yes_and_a_fresh_one_does_not(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    server, role = discord.servers[guild], discord.add_champions_role(guild)
    discord.set_permissions(discord.add_channel(guild), view_channel=False)
    asked = await discord.slash("setup", champion=role, time="7am")
    assert "1 channel is hidden from me" in asked.text
    assert rig.value("SELECT post_minute FROM servers WHERE champion_role_id IS NULL") == 420
    assert f"<@&{role}>" in (await discord.click(asked.message, "Use it anyway")).text

    asked, before = await discord.slash("setup", champion=role), {*server.roles}
    made = await discord.click(asked.message, "Make a role")
    [fresh] = {*server.roles} - before
    assert (f"<@&{fresh}>" in made.text, "⚠️" in made.text) == (True, False)
    assert (server.roles[fresh]["name"], int(server.roles[fresh]["permissions"])) == ("Champion", 0)
    await win_a_week(rig, 7)
    assert (server.wearers[fresh], server.wearers[role]) == ({7}, set())


async def test_a_server_that_wants_2fa_is_told_who_must_do_what(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_champions_role(guild)
    assert accepted(await discord.slash("setup", champion=role))
    discord.require_2fa(guild)
    await win_a_week(rig, 7)
    refused = len(role_requests(discord))
    for _ in range(3):
        await rig.pass_time(hours=1)
        await rig.settle()
    assert len(role_requests(discord)) == refused > 0
    screen = await discord.slash("setup")
    assert "Whoever owns this bot must turn it on" in screen.text
    discord.owner_has_2fa = True
    assert "⚠️" not in (await discord.click(screen.message, "Check again")).text
    assert discord.servers[guild].wearers[role] == {7}


async def test_a_deleted_champion_is_forgotten_though_discord_will_not_take_the_role(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_champions_role(guild)
    assert accepted(await discord.slash("setup", champion=role))
    await win_a_week(rig, THEM)
    discord.require_2fa(guild)
    await delete(discord)
    await rig.settle()
    assert role_requests(discord)[-1].method == "DELETE"
    assert (discord.servers[guild].wearers[role], rig.rows("SELECT * FROM crowns")) == ({THEM}, [])


async def test_a_champion_who_leaves_and_returns_has_the_role_when_they_next_play(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_champions_role(guild)
    await discord.slash("setup", champion=role)
    await win_a_week(rig, 7)
    discord.servers[guild].wearers[role].remove(7)  # as leaving does
    await discord.slash("daily", user=7)
    await rig.pass_time(minutes=1)
    await rig.settle()
    assert discord.servers[guild].wearers[role] == {7}


async def test_the_link_keeps_permissions_that_were_granted_by_hand(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    await discord.slash("setup", champion=discord.add_champions_role(guild))
    discord.servers[guild].role_of(APP)["tags"] = {"bot_id": APP}
    discord.set_permissions(guild, manage_roles=False, manage_messages=True)
    link = button((await discord.slash("setup")).message, "Allow that")["url"]
    asked = Permissions(int(link.split("permissions=")[1].split("&")[0]))
    assert (asked.manage_messages, asked.manage_roles, asked.ban_members) == (True, True, False)


async def test_a_champion_who_was_away_when_the_role_came_has_it_when_they_next_play(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    await win_a_week(rig, 7)
    discord.departed.add((guild, 7))
    role = discord.add_champions_role(guild)
    await discord.slash("setup", champion=role)
    await rig.settle()
    assert not discord.servers[guild].wearers[role]
    discord.departed.clear()
    await discord.slash("daily", user=7)
    await rig.pass_time(minutes=1)
    await rig.settle()
    assert discord.servers[guild].wearers[role] == {7}
