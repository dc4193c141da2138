import shutil

import pytest

from bot.config import Settings
from bot.rules.time import DAY, HOUR
from tests.operating import contents


@pytest.fixture
def settings(database, tmp_path):
    return Settings(database=database, backups_kept=2, backup_folder=tmp_path / "safe")


def dailies(settings):
    return sorted(file.stem[-10:] for file in settings.backups.glob("*-2026-??-??.db"))


async def test_a_backup_is_made_each_day_and_the_oldest_go(world, settings):
    await world.sweep()
    [first] = settings.backups.iterdir()
    labels = ("2026-03-02-before-schema-2", "2099-01-01", "mine")
    upgrade, ahead, mine = (first.with_name(first.name.replace("2026-03-02", s)) for s in labels)
    for file in (upgrade, ahead, mine):
        file.touch()

    await world.ann.solve()
    await world.wait(DAY)
    await world.restart()
    assert (dailies(settings), upgrade.exists()) == (["2026-03-02", "2026-03-03"], True)
    await world.wait(DAY)
    assert (dailies(settings), upgrade.exists()) == (["2026-03-03", "2026-03-04"], False)
    assert ahead.exists()
    assert mine.exists()
    assert len((await contents(next(settings.backups.glob("*03-04.db"))))["results"]) == 1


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
