"""What a restore must not undo, though the database that it replaces is lost."""

import random
import shutil
from contextlib import AsyncExitStack

import pytest

from bot.app import journal
from bot.assembly import open_app
from bot.core.config import Settings, is_postgres
from bot.core.jobs import JobKind, Shards
from bot.core.time import DAY, HOUR, MINUTE
from bot.db import facts, jobs, journal_file, outages, schema
from bot.db.engines import connect, snapshot
from bot.features.daily.service import reminders
from tests.leaderboards.test_champions import MONDAY, play, wearers
from tests.operating import codebreaker, contents
from tests.own_rows import keep_to_own_rows


@pytest.fixture
def settings(database, tmp_path):
    return Settings(database=database, backups_kept=2, backup_folder=tmp_path / "safe")


@pytest.fixture
async def opened():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
async def app(settings, clock, opened, quick_database):
    app = await opened.enter_async_context(open_app(settings, clock, random.Random(0)))
    keep_to_own_rows(app.db)
    return app


class Operator:
    def __init__(self, world, folder, opened):
        self.world, self.folder, self.opened = world, folder, opened
        self.settings = world.app.settings

    async def run(self, *words):
        result = await codebreaker(
            *words,
            CODEBREAKER_DATABASE=self.settings.database,
            CODEBREAKER_BACKUP_FOLDER=self.settings.backups,
        )
        assert result.exit_code == 0, result.output
        return result.output

    async def save(self, name="saved.db"):
        await self.world.wait(MINUTE)
        await self.run("backup", self.folder / name)
        return self.folder / name

    async def restore(self, file, *, lost=True, started_first=None):
        world = self.world
        await self.opened.aclose()
        if lost:
            await self._lose_database()
        said = await self.run("restore", file)
        reopened = open_app(self.settings, world.clock, random.Random(world.clock.now))
        world.app = await self.opened.enter_async_context(reopened)
        if started_first:
            async with world.app.db.write() as tx:
                await outages.beat(tx, started_first, world.clock.now)
        await world.restart(down_for=MINUTE)
        for _ in range(2):
            await world.wait(MINUTE)
        return said

    async def _lose_database(self):
        if not is_postgres(self.settings.database):
            for file in self.folder.glob("codebreaker.db*"):
                file.unlink()
            return
        async with connect(self.settings.database) as db, db.rebuild() as tx:
            for table in await tx.tables():
                await tx.run(f'DROP TABLE "{table}" CASCADE')


@pytest.fixture
async def operator(world, tmp_path, opened):
    await world.admin.slash("setup")
    return Operator(world, tmp_path, opened)


async def listed(world):
    board = await world.admin.slash("leaderboard")
    return [name for name in ("Ann", "Bob", "Cat") if name in board]


async def is_stored(world, person):
    return str(person.id) in str(await contents(world.app.settings.database))


async def test_deleting_hiding_and_barring_survive(world, operator):
    await play(world, world.ann, world.bob, world.cat)
    saved = await operator.save()
    await world.ann.delete_data()
    await world.bob.slash("settings", hidden=True)
    await world.admin.slash("admin bar", player=world.cat)
    kept = journal.file_of(world.app).read_text()
    assert not [each for each in (world.ann, world.bob, world.cat) if str(each.id) in kept]

    for _ in range(2):
        await operator.restore(saved)
        assert await listed(world) == []
        assert not await is_stored(world, world.ann)
        assert await is_stored(world, world.bob)


async def test_showing_oneself_and_lifting_a_bar_survive(world, operator):
    await play(world, world.ann, world.bob)
    await world.ann.slash("settings", hidden=True)
    for person in (world.bob, world.cat):
        await world.admin.slash("admin bar", player=person)
    saved = await operator.save()
    await world.ann.slash("settings", hidden=False)
    for person in (world.bob, world.cat):
        await world.admin.slash("admin unbar", player=person)
    await operator.restore(saved)
    await world.cat.solve()
    assert await listed(world) == ["Ann", "Bob", "Cat"]


async def test_those_whom_the_backup_never_knew_are_still_hidden_or_barred(world, operator):
    saved = await operator.save()
    await play(world, world.ann, world.bob, world.cat)
    for person in (world.ann, world.cat):
        await person.slash("settings", hidden=True)
    await world.admin.slash("admin bar", player=world.bob)
    await world.cat.delete_data()  # and with it her settings
    await operator.restore(saved)
    assert not await is_stored(world, world.ann)
    await play(world, world.ann, world.bob, world.cat)
    assert await listed(world) == ["Cat"]


async def test_a_reminder_that_was_stopped_stays_stopped(world, operator):
    for person in (world.ann, world.bob):
        await person.slash("settings", reminder="6pm")
    saved = await operator.save()
    await world.ann.slash("settings", reminder="off")
    await operator.restore(saved)
    assert await reminders.upcoming(world.app, world.ann.id) is None
    assert await reminders.upcoming(world.app, world.bob.id)


@pytest.mark.sql
async def test_a_backup_of_an_earlier_format_gets_them_too(world, operator):
    await play(world, world.ann, world.bob)
    await world.wait(MINUTE)
    earlier = operator.folder / "earlier.db"
    earlier.touch()
    async with (
        snapshot(operator.settings.database) as now,
        connect(str(earlier)) as db,
        db.rebuild() as tx,
    ):
        await schema.migrate(tx, 0, 10)
        for table in ("facts", "heartbeats", "servers", "players"):
            columns = (await tx.tables())[table]
            rows = await now.rows(f"SELECT {', '.join(columns)} FROM {table}")
            marks = ", ".join("?" * len(columns))
            await tx.run_many(f"REPLACE INTO {table} VALUES ({marks})", map(tuple, rows))
        await facts.put(tx, "version", "10")
    await world.ann.delete_data()
    await operator.restore(earlier)
    assert [await is_stored(world, each) for each in (world.ann, world.bob)] == [False, True]


@pytest.mark.sql
async def test_an_admins_removal_and_reset_survive(world, operator):
    await play(world, world.ann, world.bob)
    saved = await operator.save()
    await world.admin.press(await world.admin.slash("admin remove", player=world.ann), "Remove")
    await operator.restore(saved)
    assert await listed(world) == ["Bob"]
    asked = await world.admin.slash("admin reset")
    await world.admin.press(asked, next(each for each in asked.buttons if each != "Cancel"))
    await operator.restore(saved)
    assert await listed(world) == []


@pytest.mark.sql
async def test_an_erased_server_stays_erased(world, operator):
    await play(world, world.ann)
    saved = await operator.save()
    await world.admin.slash("admin bar", player=world.bob)
    async with world.app.db.write() as tx:  # as 30 days after the bot's removal
        await jobs.wake(tx, JobKind.ERASE_SERVER, world.guild.id, 0, world.guild.id)
    for _ in range(2):
        await world.wait(MINUTE)
    assert str(world.guild.id) not in journal.file_of(world.app).read_text()
    await operator.restore(saved)
    assert not (await contents(operator.settings.database))["members"]


async def test_play_after_a_deletion_is_kept_whichever_backups_are_tried(world, operator):
    await play(world, world.ann)
    before = await operator.save("before.db")
    await world.ann.delete_data()
    await world.wait(3 * DAY)
    await world.ann.solve()
    after = await operator.save("after.db")
    await operator.restore(before)
    assert not await is_stored(world, world.ann)
    await operator.restore(after)
    assert await listed(world) == ["Ann"]


async def test_a_journal_that_turns_up_late_erases_no_later_play(world, operator):
    saved = await operator.save()
    await world.ann.delete_data()
    file = journal.file_of(world.app)
    mislaid = file.rename(operator.folder / "mislaid")
    await operator.restore(saved)
    await world.wait(HOUR)
    await world.ann.solve()
    mislaid.rename(file)
    await world.restart()
    assert await listed(world) == ["Ann"]


@pytest.mark.parametrize("source", ["the database", "a copy of the folder", "a torn file"])
async def test_it_is_taken_from_wherever_it_is_left(world, operator, source):
    await play(world, world.ann, world.bob)
    saved = await operator.save()
    await world.bob.slash("settings", hidden=True)
    file = journal.file_of(world.app)
    if source == "a torn file":
        file.write_bytes(file.read_bytes() + b'\n["4f\xff')
    await world.ann.delete_data()
    if source == "a copy of the folder":
        shutil.copy(file, saved.parent)
    if source != "a torn file":
        shutil.rmtree(operator.settings.backups)
    await operator.restore(saved, lost=source != "the database")
    assert await listed(world) == []


async def test_a_copy_that_disappears_is_made_again(world, operator):
    await world.ann.slash("settings", hidden=True)
    await world.wait(MINUTE)
    file = journal.file_of(world.app)
    entries = journal_file.read(file)
    shutil.rmtree(operator.settings.backups)
    await world.wait(MINUTE)
    assert journal_file.read(file) == entries != []


async def test_a_folder_that_is_away_for_a_while_costs_no_entry(world, operator):
    await play(world, world.ann)
    await world.wait(DAY)
    await world.wait(HOUR)
    await world.ann.delete_data()
    await world.wait(HOUR)
    folder = operator.settings.backups
    unmounted = folder.rename(operator.folder / "unmounted")
    await world.wait(MINUTE)
    shutil.rmtree(folder)
    unmounted.rename(folder)
    await world.wait(MINUTE)
    await operator.restore(max(folder.glob("*.db")))
    assert not await is_stored(world, world.ann)


@pytest.mark.parametrize("shard_count", [1, 2])
async def test_a_process_without_the_file_may_start_first(world, operator, shard_count):
    await play(world, world.ann)
    async with world.app.db.write() as tx:
        await outages.beat(tx, Shards(shard_count, (0,)), world.clock.now)
    await operator.run("backup", saved := operator.folder / "saved.db")
    await world.wait(MINUTE)
    await world.ann.delete_data()
    await world.wait(HOUR)
    await operator.restore(saved, started_first=Shards(2, (1,)))
    assert not await is_stored(world, world.ann)


async def test_it_lasts_as_long_as_the_oldest_backup_and_no_longer(world, operator):
    await play(world, world.ann)
    saved = await operator.save()
    await world.ann.delete_data()
    file = journal.file_of(world.app)
    [entry] = journal_file.read(file)
    for _ in range(4):
        await world.wait(DAY)
    assert entry.who in file.read_text()

    carried_off = saved.rename(saved.with_name("elsewhere.db"))
    await world.wait(DAY)
    assert entry.who not in file.read_text() + str(await contents(operator.settings.database))
    assert "up to 2026-03-02 cannot be done again" in await operator.restore(carried_off)


async def test_each_daily_backup_that_is_kept_can_be_restored(world, operator):
    await play(world, world.ann)
    await world.wait(DAY)
    await world.wait(HOUR)
    await world.ann.delete_data()
    await world.wait(DAY)
    oldest = min(operator.settings.backups.glob("*.db"))
    assert str(world.ann.id) in str(await contents(oldest))
    assert "cannot" not in await operator.restore(oldest)
    assert not await is_stored(world, world.ann)


@pytest.mark.parametrize("is_known", [True, False])
async def test_a_role_given_in_the_lost_time_is_taken_back(world, crown, operator, is_known):
    await world.bob.solve(seconds=50)
    if is_known:
        await world.ann.slash("daily")
    saved = await operator.save()
    await world.wait(DAY)
    await world.ann.solve()
    await world.until(f"{MONDAY} 09:00")
    await world.wait(MINUTE)
    assert wearers(world, crown) == [world.ann.id]
    assert str(world.ann.id) not in journal.file_of(world.app).read_text()
    await operator.restore(saved)
    assert wearers(world, crown) == [world.bob.id]
