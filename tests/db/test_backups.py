import random
import shutil

import pytest

from bot.app.backups import keep_backups
from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.jobs import Shards
from bot.core.time import DAY, HOUR, MINUTE
from bot.db import backup_folder, backups, outages
from tests.operating import contents, files_in, fill

pytestmark = pytest.mark.sql


@pytest.fixture
def settings(database, tmp_path):
    return Settings(database=database, backups_kept=2, backup_folder=tmp_path / "safe")


def dailies(settings):
    return sorted(file.stem[-10:] for file in settings.backups.glob("*-2026-??-??.db"))


def named(settings, label):
    return settings.backups / f"{backup_folder.stem(settings)}-{label}.db"


async def saved_as(settings, label):
    await backups.back_up(settings.database, file := named(settings, label))
    return file


async def test_a_backup_is_made_each_day_and_the_oldest_go(world, settings):
    await world.sweep()
    ahead, mine = await saved_as(settings, "2099-01-01"), await saved_as(settings, "mine")
    await world.ann.solve()
    await world.wait(DAY)
    await world.restart()
    assert dailies(settings) == ["2026-03-02", "2026-03-03"]
    await world.wait(DAY)
    assert dailies(settings) == ["2026-03-03", "2026-03-04"]
    assert ahead.exists()
    assert mine.exists()
    assert len((await contents(named(settings, "2026-03-04")))["results"]) == 1


@pytest.mark.parametrize("kept", [0, 2])
async def test_the_way_back_stays_until_the_next_upgrade_or_for_30_days(settings, clock, kept):
    settings = settings.model_copy(update={"backups_kept": kept})
    async with open_app(settings, clock) as app:
        first = await saved_as(settings, "2026-03-02-before-schema-2")
        replaced = backup_folder.name_for_replaced(settings)
        replaced = replaced.with_stem(f"{replaced.stem[:-17]}2026-03-02-120000")
        await backups.back_up(settings.database, replaced)

        async def left_after(days, *files):
            for _ in range(days):
                clock.now += DAY
                await keep_backups(app, None)
            return [file.exists() for file in files]

        assert await left_after(20, first) == [True]
        second = await saved_as(settings, "2026-03-22-before-schema-10")
        assert await left_after(10, first, replaced, second) == [False, True, True]
        assert await left_after(20, replaced, second) == [False, True]
        assert await left_after(1, second) == [False]


async def test_upgrading_an_older_backup_spares_the_way_back(settings, clock, tmp_path):
    async def run_until(when):
        async with open_app(settings, clock) as app, app.db.write() as tx:
            await outages.beat(tx, Shards(), when)

    await run_until(clock.now - DAY)
    await backups.back_up(settings.database, older := tmp_path / "older.db")
    await run_until(clock.now)
    way_back = await backups.before_upgrade(settings, 11)
    await backups.restore(settings, older)
    await backups.before_upgrade(settings, 11)
    assert (await backup_folder.origin_of(way_back)).saved_at == clock.now


async def test_installs_that_share_a_folder_each_keep_their_own(app, settings, clock, tmp_path):
    twin = tmp_path / "twin" / f"{backup_folder.stem(settings)}.db"
    theirs = settings.model_copy(update={"database": str(twin), "backups_kept": 3})
    async with open_app(theirs, clock, random.Random(1)) as other:
        for day in range(5):
            clock.now += DAY
            for each in (app, other) if day % 2 else (other, app):
                await keep_backups(each, None)
        owners = [(await backup_folder.origin_of(f)).install_id for f in settings.backups.iterdir()]
        counts = [owners.count(backup_folder.install_id_of(each.secret)) for each in (app, other)]
    assert counts == [2, 3]


@pytest.mark.parametrize("size", [0, 10, 50_000])
async def test_an_empty_or_spoilt_file_is_no_backup(app, settings, clock, size):
    good = (await keep_backups(app, None)).file
    for day in ("2026-03-03", "2026-03-04"):
        named(settings, day).write_bytes(good.read_bytes()[:size])
    clock.now += 2 * DAY
    made = (await keep_backups(app, None)).file
    assert await backups.examine(str(made), thorough=True)
    assert good.exists()


async def test_an_earlier_installs_backups_are_never_touched(app, settings, clock, tmp_path):
    earlier = str(await fill(tmp_path / "earlier.db", players=1))
    for label in ("2026-01-01", "2026-01-01-before-schema-2", "2026-03-03"):
        await backups.back_up(earlier, named(settings, label))
    before = files_in(settings.backups)
    for _ in range(4):
        clock.now += DAY
        await keep_backups(app, None)
    assert before.items() < files_in(settings.backups).items()


async def test_a_folder_that_disappears_is_logged_and_filled_again(world, settings, caplog):
    await world.sweep()
    shutil.rmtree(settings.backups)
    await world.wait(MINUTE)
    assert "has gone" in caplog.text
    assert dailies(settings) == ["2026-03-02"]


async def test_a_failed_backup_is_logged_and_tried_again(world, settings, caplog):
    await world.sweep()
    shutil.rmtree(settings.backups)
    settings.backups.touch()
    await world.wait(DAY)
    assert "No backup was made" in caplog.text
    caplog.clear()

    settings.backups.unlink()
    await world.wait(HOUR)
    assert dailies(settings) == ["2026-03-03"]
