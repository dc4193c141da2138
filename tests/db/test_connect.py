import asyncio
import re
import shutil
import sqlite3
import stat
from pathlib import Path

import aiosqlite
import pytest

from bot.core.config import Settings, is_postgres
from bot.core.problem import Problem
from bot.db import files, schema
from bot.db.engines import connect
from bot.db.opening import open_database
from bot.db.sqlite_connection import Connection
from tests.operating import SPOILERS, contents, files_in, fill


async def start(database):
    async with open_database(Settings(database=str(database))):
        pass


@pytest.fixture
def add_migration(monkeypatch, tmp_path_factory):
    folder = shutil.copytree(schema.FOLDER, tmp_path_factory.mktemp("schema") / "migrations")
    monkeypatch.setattr(schema, "FOLDER", folder)
    return lambda script, ending="sql": (folder / f"9999_later.{ending}").write_text(script)


@pytest.mark.parametrize("words", SPOILERS)
async def test_a_spoilt_file_is_refused_and_left_untouched(words, tmp_path):
    SPOILERS[words](file := await fill(tmp_path / "a.db"))
    before = files_in(tmp_path)
    with pytest.raises(Problem, match=words):
        await start(file)
    assert files_in(tmp_path) == before


async def test_a_newer_file_is_untouched_even_after_a_crash(tmp_path):
    async with connect(str(await fill(tmp_path / "a.db"))) as db:
        async with db.write() as tx:
            await tx.run("UPDATE facts SET value = '999' WHERE name = 'version'")
        crashed = [shutil.copy(tmp_path / f"a.db{s}", tmp_path / f"b.db{s}") for s in ("", "-wal")]
    before = [file.read_bytes() for file in crashed]
    with pytest.raises(Problem, match="newer"):
        await start(crashed[0])
    assert [file.read_bytes() for file in crashed] == before


async def test_a_big_file_is_only_sampled_yet_a_cut_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "QUICK_BYTES", 0)
    await start(file := await fill(tmp_path / "a.db"))
    SPOILERS["damaged"](file)
    with pytest.raises(Problem, match="damaged"):
        await start(file)


async def test_anothers_database_is_refused(database):
    async with connect(database) as db, db.write() as tx:
        await tx.run("CREATE TABLE recipes (name TEXT)")
    with pytest.raises(Problem, match="not a Codebreaker"):
        await start(database)
    assert await contents(database) == {"recipes": []}


async def test_files_are_private(tmp_path):
    async with open_database(Settings(database=str(tmp_path / "my data#1?/a.db"))):
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    assert modes == {"my data#1?": 0o700, "a.db": 0o600, "a.db-wal": 0o600, "a.db-shm": 0o600}


async def test_an_upgrade_is_backed_up_first_and_made_once(database, add_migration):
    before = await contents(await fill(database, players=3))
    add_migration("CREATE TABLE later (n BIGINT);")
    await asyncio.gather(*(start(database) for _ in range(1 + is_postgres(database))))
    [saved] = Settings(database=database).backups.iterdir()
    assert await contents(saved) == before
    assert "later" in await contents(database)


async def test_each_database_takes_its_own_form_of_a_migration(database, add_migration):
    await fill(database)
    for dialect in ("sqlite", "postgresql"):
        add_migration(f"CREATE TABLE only_{dialect} (n BIGINT);", f"{dialect}.sql")
    await start(database)
    added = [table for table in await contents(database) if table.startswith("only_")]
    assert added == ["only_postgresql" if is_postgres(database) else "only_sqlite"]


def test_every_migration_has_a_form_for_both_databases():
    numbers = {script.name[:4] for script in schema.FOLDER.iterdir()}
    assert len(schema.migrations("sqlite")) == len(schema.migrations("postgresql")) == len(numbers)


def test_every_insert_names_its_columns():
    """Or a new column would break it."""
    sources = Path(schema.__file__).parents[1].rglob("*.py")
    inserts = [m for file in sources for m in re.findall(r"INSERT INTO \S+\s+.", file.read_text())]
    assert len(inserts) > 20
    assert [insert for insert in inserts if not insert.endswith("(")] == []


async def test_a_failed_upgrade_changes_nothing(database, add_migration):
    before = await contents(await fill(database, players=3))
    add_migration("DELETE FROM ratings;\nDROP TABLE nothing_like_it;")
    with pytest.raises(Problem, match="nothing_like_it"):
        await start(database)
    assert await contents(database) == before


async def test_rebuilding_a_table_keeps_its_children(tmp_path, add_migration):
    before = await contents(file := await fill(tmp_path / "a.db", players=3))
    add_migration(
        """CREATE TABLE rebuilt (user_id BIGINT PRIMARY KEY);
           INSERT INTO rebuilt SELECT user_id FROM players;
           DROP TABLE players;
           ALTER TABLE rebuilt RENAME TO players;"""
    )
    async with open_database(Settings(database=str(file))) as db:
        assert (await contents(file))["members"] == before["members"]
        async with db.write() as tx:
            with pytest.raises(sqlite3.IntegrityError):
                await tx.run(
                    "INSERT INTO members (user_id, guild_id, name, played_at) VALUES (1, 5, '', 0)"
                )


async def test_an_upgrade_that_orphans_rows_is_undone(tmp_path, add_migration):
    before = await contents(file := await fill(tmp_path / "a.db", players=3))
    add_migration("DELETE FROM players;")
    with pytest.raises(Problem, match="refer to rows that are gone"):
        await start(file)
    assert await contents(file) == before


async def test_closing_after_a_batch_leaves_one_whole_file(tmp_path, monkeypatch):
    """However long the batch's cursor is kept from the garbage collector."""
    cursors, executemany = [], aiosqlite.Connection.executemany

    async def kept(*args):
        cursors.append(await executemany(*args))
        return cursors[-1]

    monkeypatch.setattr(aiosqlite.Connection, "executemany", kept)
    connection = await Connection.open(tmp_path / "one.db", "rwc")
    await connection.run("CREATE TABLE numbers (n)")
    await connection.run_many("INSERT INTO numbers VALUES (?)", [(1,), (2,)])
    await connection.raw.close()
    assert not (tmp_path / "one.db-wal").exists()
