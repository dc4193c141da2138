"""A new database is made only when a fresh start is meant."""

from pathlib import Path

import pytest

from bot.cli._process import OUR_COMMANDS
from bot.core.config import Settings, is_postgres
from bot.db import backup_folder, backups
from bot.db.engines import connect
from tests.cli.test_hosts import failed_start
from tests.loopback import until
from tests.operating import codebreaker, contents, files_in, fill, refusal

RUN = ("bot.cli:main", "run")


async def backed_up(database, *days):
    settings = Settings(database=str(database))
    owner = (await backup_folder.origin_of(database)).install_id
    return [await backups.back_up_in_folder(settings, day, owner) for day in days]


async def lose(database, how):
    if is_postgres(database):
        async with connect(database) as db, db.write() as tx:
            for table in await tx.tables():
                await tx.run(f"DROP TABLE {table} CASCADE")
    else:
        {"deleted": Path.unlink, "emptied": lambda file: file.write_bytes(b"")}[how](Path(database))


@pytest.mark.parametrize("how", ["deleted", "emptied"])
async def test_a_lost_database_with_backups_is_refused_until_restored(discord, database, how):
    await fill(database, players=3)
    _, newest, spoilt = await backed_up(database, "2026-03-01", "2026-03-02", "2026-03-03")
    spoilt.write_bytes(spoilt.read_bytes()[:50_000])
    await lose(database, how)
    env, before = {"CODEBREAKER_DATABASE": database}, files_in(".")

    line = await failed_start(discord, **env)
    assert f"`codebreaker restore {newest}`" in line
    assert refusal(await codebreaker("check", **env)) == line
    assert (files_in("."), discord.requests) == (before, [])

    await codebreaker("restore", newest, **env)
    async with discord.bot(*RUN, env=env):
        assert len((await contents(database))["players"]) == 3


async def test_in_a_shared_folder_the_newest_of_each_install_is_named(tmp_path):
    newest = []
    for _ in range(2):
        file = await fill(tmp_path / "a.db", players=1)
        newest += (await backed_up(file, "2026-03-01", "2026-03-02"))[1:]
        file.unlink()
    line = refusal(await codebreaker("check", CODEBREAKER_DATABASE=file))
    assert ([str(each) in line for each in newest], "03-01" in line) == ([True, True], False)
    assert (await codebreaker("check", CODEBREAKER_DATABASE="b.db")).exit_code == 0


async def test_a_start_from_another_folder_is_refused_each_time(discord, tmp_path_factory):
    async with discord.bot(*RUN, cwd=tmp_path_factory.mktemp("usual")):
        assert discord.commands.keys() >= OUR_COMMANDS
    discord.requests.clear()
    for _ in range(2):
        assert "Discord shows that this bot has run before" in await failed_start(discord)
    assert {request.method for request in discord.requests} == {"GET"}
    assert not files_in(".")


async def test_another_programs_commands_are_no_sign(discord):
    async with discord.bot(*RUN):
        discord.commands = {name: discord.commands[name] for name in ("help", "daily")}
    async with discord.bot(*RUN, env={"CODEBREAKER_DATABASE": "other.db"}):
        assert discord.commands.keys() >= OUR_COMMANDS


async def test_new_starts_afresh_beside_the_old_backups_and_never_empties_a_database(discord):
    env, database = {"CODEBREAKER_BACKUPS_KEPT": 1}, "data/codebreaker.db"
    async with discord.bot(*RUN, env=env) as bot:
        await until(lambda: "Backed up" in bot.output)
    await backed_up(database, "2020-01-01")
    await lose(database, "deleted")
    old = files_in("data/backups")

    async with discord.bot(*RUN, "--new", env=env) as bot:
        await until(lambda: "Backed up" in bot.output)
        await discord.slash("daily", user=7)
    async with discord.bot(*RUN, "--new", env=env) as bot:
        assert "--new does nothing" in bot.output
    assert len((await contents(database))["players"]) == 1
    assert old.items() < files_in("data/backups").items()
