import asyncio
import shutil
import stat
import sys
from pathlib import Path

import pytest

from bot.core.config import Settings
from bot.db.claims import claim
from bot.db.engines import connect
from bot.db.opening import open_database
from tests.operating import SPOILERS, codebreaker, contents, files_in, fill, refusal

LIVE, SAVED = Path("live.db"), Path("saved.db")
DIE_IN_RESTORE = """
import os, pathlib, shutil, sys
from bot.cli import main

def die_copying(source, target):
    pathlib.Path(target).write_bytes(pathlib.Path(source).read_bytes()[:9000])
    os.kill(os.getpid(), 9)

def die_swapping(draft, target, replace=pathlib.Path.replace):
    return os.kill(os.getpid(), 9) if target.name == "crashed.db" else replace(draft, target)

if sys.argv[1] == "copying":
    shutil.copyfile = die_copying
pathlib.Path.replace = die_swapping
main(["restore", "saved.db"])
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def on(database, *args):
    return await codebreaker(*args, CODEBREAKER_DATABASE=database)


async def restored_to(database):
    """Less the mark of a restore, which PostgreSQL gets at once and SQLite at the next start."""
    tables = await contents(database)
    return tables | {"facts": [fact for fact in tables["facts"] if "'restored'" not in fact]}


def kept_by(result):
    return Path(result.output.split("kept as ")[1].removesuffix(".\n"))


async def test_restore_brings_a_backup_back_and_keeps_what_it_replaces(database, tmp_path):
    then = await contents(await fill(database))
    assert (await on(database, "backup", SAVED)).exit_code == 0
    async with connect(database) as db, db.write() as tx:
        await tx.run("DELETE FROM servers")
    since = await contents(database)

    kept = kept_by(await on(database, "restore", SAVED))
    assert (await restored_to(database), await contents(kept)) == (then, since)
    assert {stat.S_IMODE(file.stat().st_mode) for file in (SAVED, kept)} == {0o600}
    assert (await on(database, "backup", SAVED)).exit_code == 0
    assert not list(tmp_path.glob("*saved.db?*"))


async def test_a_backup_taken_amid_writes_is_consistent(database):
    await fill(database)

    async def write_pairs(db):
        for user_id in range(1_000_000):
            async with db.write() as tx:
                await tx.run("INSERT INTO players (user_id) VALUES (?)", user_id)
                await tx.run(
                    "INSERT INTO members (user_id, guild_id, name, played_at) VALUES (?, 5, '', 0)",
                    user_id,
                )
            writing.set()

    async with claim(database), connect(database) as db:
        writing, writer = asyncio.Event(), asyncio.create_task(write_pairs(db))
        await writing.wait()
        assert (await on(database, "backup", SAVED)).exit_code == 0
        writer.cancel()
        await asyncio.wait([writer])
    saved = await contents(SAVED)
    assert len(saved["players"]) == len(saved["members"]) > 1200


async def test_restore_is_refused_while_the_bot_runs(database):
    await fill(SAVED)
    before = await contents(await fill(database, players=1))
    async with claim(database):
        assert "already running" in refusal(await on(database, "restore", SAVED))
    assert await contents(database) == before


async def test_restore_sets_up_a_new_machine(database):
    assert "kept" not in (await on(database, "restore", await fill(SAVED))).output
    assert await restored_to(database) == await contents(SAVED)


async def test_a_backup_overwrites_nothing_but_a_backup(tmp_path):
    await fill(LIVE)
    await fill("other.db")
    await on("other.db", "backup", "others-backup.db")
    (tmp_path / "link.db").symlink_to(LIVE)
    (tmp_path / "notes.txt").write_text("mine")
    before = files_in(tmp_path)
    for name in (tmp_path / LIVE, "link.db", "live.db-wal", "live.db.lock"):
        assert "live database" in refusal(await on(LIVE, "backup", name))
    for name in ("notes.txt", "other.db", "others-backup.db"):
        assert "not a backup" in refusal(await on(LIVE, "backup", name))
    assert "is a folder" in refusal(await on(LIVE, "backup", tmp_path))
    assert "Cannot write" in refusal(await on(LIVE, "backup", "notes.txt/a.db"))
    assert "no database" in refusal(await on("missing.db", "backup", SAVED))
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("words", SPOILERS)
async def test_a_spoilt_file_is_neither_restored_nor_saved_but_can_be_replaced(words, tmp_path):
    await on(await fill(LIVE), "backup", SAVED)
    SPOILERS[words](spoilt := await fill(Path("spoilt.db")))
    before = files_in(tmp_path)
    assert words in refusal(await on(LIVE, "restore", spoilt))
    assert words in refusal(await on(spoilt, "backup", SAVED))
    assert files_in(tmp_path) == before

    kept = kept_by(await on(spoilt, "restore", SAVED))
    assert files_in(tmp_path)[tmp_path / kept] == before[tmp_path / spoilt]
    assert await contents(spoilt) == await contents(LIVE)


async def crash_after_a_backup():
    await on(await fill(LIVE), "backup", SAVED)
    async with connect(str(LIVE)) as db:
        async with db.write() as tx:
            await tx.run("DELETE FROM players")
        for side in ("", "-wal", "-shm"):
            shutil.copy(f"{LIVE}{side}", f"crashed.db{side}")


@pytest.mark.parametrize("amid", ["copying", "swapping"])
async def test_a_killed_restore_loses_nothing_and_leaves_nothing_half_made(amid, tmp_path):
    await crash_after_a_backup()
    env = {"CODEBREAKER_DATABASE": "crashed.db", "PYTHONPATH": str(Path(__file__).parents[2])}
    killed = await asyncio.create_subprocess_exec(
        sys.executable, "-c", DIE_IN_RESTORE, amid, env=env
    )
    assert await killed.wait() == -9
    assert list(tmp_path.glob(".*.partial"))
    async with open_database(Settings(database="crashed.db")):
        assert not list(tmp_path.glob(".*"))
    for file in tmp_path.glob("crashed*.db"):
        assert await contents(file) == await contents(LIVE)


async def test_a_backup_copied_over_a_crashed_bots_file_is_refused_until_restored():
    await crash_after_a_backup()
    shutil.copy(SAVED, "crashed.db")
    assert "`codebreaker restore`" in refusal(await on("crashed.db", "check"))
    await on("crashed.db", "restore", SAVED)
    assert await contents("crashed.db") == await contents(SAVED)


async def test_a_crashed_bots_last_moves_go_with_the_replaced_file():
    await crash_after_a_backup()
    kept = kept_by(await on("crashed.db", "restore", SAVED))
    assert await contents("crashed.db") == await contents(SAVED)
    assert await contents(kept) == await contents(LIVE)
