import discord
import pytest


@pytest.fixture
async def crown(world):
    """A plain role, which the admin has made the champion's."""
    managing = discord.Permissions(manage_guild=True, manage_roles=True)
    world.owners = world.guild.create_role("Owners", permissions=managing)
    user = world.env.create_user("Boss")
    world.boss = type(world.admin)(
        world, user, world.guild.add_member(user, roles=[world.owners]), world.channel
    )
    role = world.guild.create_role("Champion")
    assert "⚠️" not in await world.boss.slash("setup", champion=role)
    return role
