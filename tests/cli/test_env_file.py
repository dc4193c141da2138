"""Settings and the token, from `.env` and from a file of the token's own."""

# ruff: noqa: ASYNC240

import os
from pathlib import Path

import pytest

from bot.core.config import load_settings
from bot.core.discord_token import require_token
from tests.loopback import TOKEN
from tests.operating import codebreaker, refusal

ENV = Path(".env")


async def check(**env):
    return await codebreaker("check", **{"DISCORD_TOKEN": None} | env)


async def test_the_bot_starts_from_a_file_alone(discord):
    Path("bot.toml").write_text('database = "from-toml.db"\nlog_format = "text"')
    lines = f"DISCORD_TOKEN={TOKEN}\nCODEBREAKER_CONFIG=bot.toml\nCODEBREAKER_LOG_FORMAT=json\n"
    ENV.write_text(lines, encoding="utf-16", newline="\r\n")
    bot = await discord.start("bot.cli:main", "run", env={"DISCORD_TOKEN": None})
    assert Path("from-toml.db").exists()
    assert bot.output.startswith('{"time"')


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_it_is_read_as_editors_save_it(encoding, newline):
    ENV.write_text("DISCORD_TOKEN=a.b-c\nCODEBREAKER_DATABASE=é.db", encoding, newline=newline)
    assert (require_token().text, load_settings().database) == ("a.b-c", "é.db")


@pytest.mark.parametrize(
    "data",
    [
        b"export DISCORD_TOKEN='a.b-c'",
        b'  DISCORD_TOKEN = "Bot a.b-c"  # mine',
        b"discord_token=a.b-c \r\n",
        "DISCORD_TOKEN=“a.b-c”".encode(),
        b"DISCORD_TOKEN=old\nDISCORD_TOKEN=a.b-c\n# DISCORD_TOKEN=older",
        b"FIRST=a.b\nDISCORD_TOKEN=${FIRST}-c",
        b'THEIRS="never closed\nif [ -f x ]; then\nDISCORD_TOKEN="a.b-c"\nOLD_DISCORD_TOKEN: x',
        "# café\nDISCORD_TOKEN=a.b-c".encode("cp1252"),
    ],
)
def test_it_is_read_as_people_and_shells_write_it(data, caplog):
    ENV.write_bytes(data)
    assert require_token().text == "a.b-c"
    assert not caplog.records
    assert "DISCORD_TOKEN" not in os.environ


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("path", [r"C:\bots\new", "\\\\nas\\backups\\"])
def test_a_backslash_is_never_an_escape(path, quote):
    ENV.write_text(f"CODEBREAKER_BACKUP_FOLDER={quote}{path}{quote}")
    assert load_settings().backups == Path(path)


async def test_real_variables_beat_it_and_it_beats_the_settings_file():
    Path("config.toml").write_text('clues = "sealed"\nbackups_kept = 1\ndatabase = "toml.db"')
    ENV.write_text("DISCORD_TOKEN=a\nCODEBREAKER_CLUES=open\nCODEBREAKER_BACKUPS_KEPT=2")
    result = await check(CODEBREAKER_BACKUPS_KEPT="3", CODEBREAKER_CLUES="", DISCORD_TOKEN="")
    for words in ("open clues", "keeping 3", "toml.db", "by DISCORD_TOKEN in .env;"):
        assert words in result.output


async def test_a_real_name_for_the_settings_file_wins():
    for name in ("saved", "real", "option"):
        Path(name).write_text(f'database = "{name}.db"')
    ENV.write_text("CODEBREAKER_CONFIG=saved")
    assert "saved.db" in (await codebreaker("check")).output
    assert "real.db" in (await codebreaker("check", CODEBREAKER_CONFIG="real")).output
    assert "option.db" in (await codebreaker("check", "--config", "option")).output


def test_the_order_of_the_tokens_sources(monkeypatch):
    Path("one").write_text("saved-file\r\n", "utf-16")
    Path("two").write_text("DISCORD_TOKEN=real-file\n")
    ENV.write_text("DISCORD_TOKEN=\nDISCORD_TOKEN_FILE=one")
    assert require_token().text == "saved-file"
    ENV.write_text("DISCORD_TOKEN=saved\nDISCORD_TOKEN_FILE=one")
    assert require_token().text == "saved"
    monkeypatch.setenv("DISCORD_TOKEN_FILE", "two")
    assert require_token().text == "real-file"
    monkeypatch.setenv("DISCORD_TOKEN", "real")
    assert require_token().text == "real"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("DISCORD_TOKEN: hunter2", "Line 2 of .env must be written as NAME=value"),
        ("set DISCORD_TOKEN=hunter2", "Line 2 of .env must"),
        ('$env:DISCORD_TOKEN="hunter2"', "Line 2 of .env must"),
        ('"DISCORD_TOKEN=hunter2"', "Line 2 of .env must"),
        ('CODEBREAKER_DATABASE="hunter2', "Line 2 of .env must"),
        ("DISCORD_TOKEN=hunter2 b", "but DISCORD_TOKEN in .env has"),
        ("CODEBREAKER_CLUES=hunter2", "CODEBREAKER_CLUES in .env should be"),
        ("CODEBREAKER_CLUE=hunter2", "CODEBREAKER_CLUE in .env is not a setting"),
        ("DISCORD_TOKEN_FILE=hunter2", "DISCORD_TOKEN_FILE in .env names: no such file"),
        (f"DISCORD_TOKEN_FILE={os.devnull}", "There is no token in the file"),
        ("hunter2", "Set DISCORD_TOKEN"),
    ],
)
async def test_a_mistake_is_named_but_never_quoted(line, words):
    ENV.write_text(f"\n{line}\n", "cp1252")
    said = refusal(await check())
    assert words in said
    assert "hunter2" not in said


async def test_the_name_that_notepad_gives_it_is_noticed():
    Path(".env.txt").write_text("DISCORD_TOKEN=a")
    assert "Rename .env.txt to .env" in refusal(await check())


async def test_a_virtual_environment_of_that_name_is_passed_over():
    ENV.mkdir()
    assert (await codebreaker("check")).exit_code == 0


async def test_one_in_a_parent_folder_is_not_read(monkeypatch):
    ENV.write_text("DISCORD_TOKEN=a")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert "Set DISCORD_TOKEN" in refusal(await check())
