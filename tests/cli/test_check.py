from importlib.metadata import version
from pathlib import Path

import pytest

from bot.db import engines
from tests.operating import SPOILERS, codebreaker, contents, files_in, fill, refusal
from tests.postgres import PASSWORD


async def test_it_makes_nothing(tmp_path):
    result = await codebreaker("check")
    assert (result.exit_code, list(tmp_path.iterdir())) == (0, [])
    assert "will be made" in result.output


async def test_it_names_a_missing_token():
    assert "DISCORD_TOKEN" in refusal(await codebreaker("check", DISCORD_TOKEN=None))


async def test_a_sound_database_passes_unchanged(database, tmp_path):
    await fill(database)
    before = files_in(tmp_path), await contents(database)
    result = await codebreaker("check", CODEBREAKER_DATABASE=database)
    assert "sound and up to date" in result.output
    assert PASSWORD not in result.output
    assert (files_in(tmp_path), await contents(database)) == before


@pytest.mark.parametrize("words", SPOILERS)
async def test_a_spoilt_database_is_named(words):
    SPOILERS[words](await fill(Path("a.db")))
    assert words in refusal(await codebreaker("check", CODEBREAKER_DATABASE="a.db"))


async def test_places_that_cannot_be_written_are_named(tmp_path):
    (tmp_path / "file").touch()
    for variables, words in [
        ({"CODEBREAKER_DATABASE": "file/a.db"}, "Cannot write file/a.db"),
        ({"CODEBREAKER_DATABASE": tmp_path}, "is a folder"),
        ({"CODEBREAKER_BACKUP_FOLDER": "file"}, "Cannot write file"),
    ]:
        assert words in refusal(await codebreaker("check", **variables))


async def test_postgres_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda _: None)
    result = await codebreaker("check", CODEBREAKER_DATABASE="postgresql://127.0.0.1/a")
    assert "pip install asyncpg" in refusal(result)


async def test_a_wrong_postgres_address_is_named_without_its_password(postgres):
    address = postgres.new_database()
    for wrong, words in [
        (address.replace(PASSWORD, PASSWORD + "x"), "password authentication failed"),
        (address + "x", "does not exist"),
        (address.replace(str(postgres.port), "port"), "Write it as"),
        (address + "?sslmode=sometimes", "Write it as"),
    ]:
        line = refusal(await codebreaker("check", CODEBREAKER_DATABASE=wrong))
        assert words in line
        assert PASSWORD not in line


async def test_the_version_is_the_installed_packages():
    result = await codebreaker("--version")
    assert result.output == f"codebreaker, version {version('codebreaker')}\n"
