"""What `health` says of a running bot's database, and what a backup says of a full disk."""

import resource
import subprocess
import sys

import pytest

from bot.app import jobs
from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.jobs import Shards
from bot.db.claims import claim
from tests.operating import SPOILERS, codebreaker, fill, refusal


@pytest.mark.parametrize("found_by", ["health", "the bot"])
async def test_it_reports_damage(tmp_path, found_by):
    file = await fill(tmp_path / "live.db")
    env = {"CODEBREAKER_DATABASE": file, "CODEBREAKER_BACKUPS_KEPT": "0"}
    async with claim(str(file)):
        async with open_app(Settings(database=str(file))) as app:
            await jobs.heartbeat(app, Shards(), returning=True)
            assert (await codebreaker("health", **env)).output == "Healthy.\n"
            app.db.met_damage = found_by == "the bot"
            await jobs.heartbeat(app, Shards(), returning=False)
        if found_by == "health":
            SPOILERS["is damaged,"](file)
        assert "damaged" in refusal(await codebreaker("health", **env))


async def test_a_full_disk_names_the_backup_and_not_the_database(tmp_path):
    file, backup = await fill(tmp_path / "live.db"), tmp_path / "elsewhere.db"

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    done = subprocess.run(  # noqa: ASYNC221 (nothing else is running)
        [sys.executable, "-m", "bot", "backup", backup],
        env={"CODEBREAKER_DATABASE": str(file)},
        preexec_fn=fill_the_disk,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, backup.exists()) == (1, False)
    assert (f"{backup} " in done.stderr, str(file) in done.stderr) == (True, False)
    assert "space" in done.stderr
