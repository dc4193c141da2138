"""Where the bot lacks something, it says what is true of that and nothing else."""


async def test_setup_does_not_say_that_posts_go_out_while_they_cannot(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    role = discord.add_role(guild, mentionable=False)
    assert "Posts still go out" in (await discord.slash("setup", role=role)).text
    discord.set_permissions(discord.general[0], send_messages=False)
    screen = (await discord.slash("setup")).text
    assert ("Send Messages" in screen, "Posts still go out" in screen) == (True, False)


async def test_a_server_with_only_the_commands_blames_no_admin(rig):
    discord = rig.discord
    discord.add_without_bot()
    here = {"user": 7, "where": discord.general[-1]}
    for _ in range(2):
        await discord.slash("daily", **here)
        code = rig.value("SELECT code FROM puzzles WHERE kind = 'daily' ORDER BY puzzle_id DESC")
        solved = await discord.slash("guess", code=code, **here)
        await rig.pass_time(days=1)
        await rig.settle()
    assert "has my commands but not my bot" in solved.text
