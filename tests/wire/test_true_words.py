"""Where the bot lacks something, it says what is true of that and nothing else."""


async def test_setup_does_not_say_that_posts_go_out_while_they_cannot(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_role(guild, mentionable=False)
    assert "Posts still go out" in (await discord.slash("setup", role=role)).text
    discord.set_permissions(discord.general[0], send_messages=False)
    screen = (await discord.slash("setup")).text
    assert ("Send Messages" in screen, "Posts still go out" in screen) == (True, False)
