import os
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.core.config import Settings, load_settings, redacted
from bot.core.discord_token import require_token
from bot.core.jobs import Shards
from bot.core.problem import Problem

ROOT = Path(__file__).parents[2]
FILE = Path("config.toml")


@pytest.fixture(autouse=True)
def _clean(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("CODEBREAKER_", "DISCORD_"))]:
        monkeypatch.delenv(name)


def problem(**options):
    with pytest.raises(Problem) as caught:
        load_settings(**options)
    [line] = str(caught.value).splitlines()
    assert "hunter2" not in line
    return line


def test_the_example_holds_the_defaults_and_the_docs_every_setting():
    example = (ROOT / "config.example.toml").read_text()
    FILE.write_text(example)
    assert load_settings() == Settings()
    FILE.write_text(re.sub(r"(?m)^# (\w+ = )", r"\1", example))
    assert load_settings().model_fields_set == set(Settings.model_fields)
    docs = (ROOT / "docs/settings.md").read_text()
    assert not [key for key in Settings.model_fields if f"`CODEBREAKER_{key.upper()}`" not in docs]


def test_options_beat_variables_and_variables_beat_the_file(monkeypatch):
    FILE.write_text('clues = "open"\nshards = 2\nbackups_kept = 1\nlog_level = "ERROR"')
    monkeypatch.setenv("CODEBREAKER_SHARDS", "3")
    monkeypatch.setenv("CODEBREAKER_BACKUPS_KEPT", '"9"\r')
    monkeypatch.setenv("CODEBREAKER_CLUES", "")
    found = load_settings(shards="4")
    assert (found.clues, found.log_level, found.backups_kept) == ("open", "error", 9)
    assert found.served == Shards(4, (0, 1, 2, 3))


def test_a_path_in_the_file_starts_from_the_files_folder(tmp_path):
    (file := tmp_path / "bot.toml").write_text('database = "db/a.db"')
    found = load_settings(file)
    assert (found.database, found.backups) == (str(tmp_path / "db/a.db"), tmp_path / "db/backups")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_are_read_as_editors_save_them(encoding, newline):
    FILE.write_bytes(f'# café{newline}database = "é.db"{newline}'.encode(encoding))
    assert load_settings().database == "é.db"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('databse = "a.db"', "Did you mean database?"),
        ('log-level = "info"', "Did you mean log_level?"),
        ('zzz = "a"', "The settings are database, clues"),
        ('discord_token = "hunter2"', "set DISCORD_TOKEN"),
        ('[bot]\nclues = "open"', "Remove the line [bot]"),
        ('clues = "hunter2"', "clues in config.toml should be 'sealed' or 'open'."),
        ('backups_kept = "hunter2"', "should be a valid integer."),
        ("backups_kept = true", "should be a whole number"),
        ("metrics = true", "must be a port"),
        ("\nclues = “open”", "Line 2 of config.toml has curly quotes"),
        ("clues = hunter2", "needs quotes"),
        ('clues: "open"', "has a colon"),
        ('clues\N{NO-BREAK SPACE}= "open"', "invisible"),
        ('clues = "open"\nclues = "open"', "repeats a setting"),
        (r'database = "C:\Users\hunter2.db"', "single quotes"),
        (r'database = "C:\bots\new.db"', "single quotes"),
        ('database = "postgresql://me:hunter2@host/db', "Line 1"),
        ('database = "mysql://me:hunter2@host/db"', "a postgresql:// address"),
        ('database = "host=db password=hunter2"', "a postgresql:// address"),
        ('database = "postgresql://me:a/hunter2@host/db"', "%2F"),
    ],
)
def test_a_mistake_in_the_file_is_named(text, words):
    FILE.write_text(text, encoding="utf-8")
    assert words in problem()


def test_a_file_that_cannot_be_read_is_named():
    assert "no such file" in problem(file=Path("nowhere.toml"))
    FILE.write_bytes(bytes(range(255)))
    assert "UTF-8" in problem()


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.binary(max_size=20)
    | st.builds(
        lambda key, form, value: f"{key} = {form.format(value)}".encode(),
        st.sampled_from(list(Settings.model_fields)),
        st.sampled_from(["{}", "'{}'", "[{}]"]),
        st.text(max_size=8) | st.integers().map(str),
    )
)
def test_any_file_gives_settings_or_one_line(data):
    FILE.write_bytes(data)
    try:
        lines = [load_settings().clues]
    except Problem as refused:
        lines = str(refused).splitlines()
    assert len(lines) == 1


@pytest.mark.parametrize("name", ["DATABSE", "DATABASE_URL", "LOGLEVEL", "METRICS_PORT", "CLUE"])
def test_a_misspelt_variable_is_named(name, monkeypatch):
    monkeypatch.setenv(f"CODEBREAKER_{name}", "hunter2")
    assert f"CODEBREAKER_{name} is not a setting. Did you mean CODEBREAKER_{name[:3]}" in problem()


def test_variables_from_kubernetes_are_ignored(monkeypatch):
    for service in ("CODEBREAKER", "CODEBREAKER_METRICS", "CODEBREAKER_DATABASE"):
        for name in ("PORT", "PORT_80_TCP", "PORT_80_TCP_ADDR", "SERVICE_HOST", "SERVICE_PORT"):
            monkeypatch.setenv(f"{service}_{name}", "tcp://127.0.0.1:80")
    monkeypatch.setenv("CODEBREAKER_VERSION", "1")
    assert load_settings() == Settings()


@pytest.mark.parametrize("typed", ["0,1,2", "2 1 0", "0-2", "0 - 1, 2", [0, 1, 2], ["0-2"]])
def test_shard_ids_take_lists_and_ranges(typed):
    assert load_settings(shards=4, shard_ids=typed).served == Shards(4, (0, 1, 2))


def test_impossible_shards_are_refused():
    assert "needs --shards" in problem(shard_ids="0")
    assert "from 0 to 1, not 2" in problem(shards="2", shard_ids="0-2")
    assert "--shards should be greater" in problem(shards="0")
    for typed in ("3-1", "-1", "one", ","):
        assert "--shard-ids must be numbers" in problem(shards="4", shard_ids=typed)


def test_metrics_stay_on_loopback_unless_told():
    assert Settings(metrics=9464).metrics == ("127.0.0.1", 9464)
    assert Settings(metrics="[::]:80").metrics == ("::", 80)


@pytest.mark.parametrize("typed", [" a.b-c\r\n", '"a.b-c"', "Bot a.b-c", "'bot a.b-c'", "“a.b-c”"])
def test_a_token_is_taken_as_pasted(typed, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", typed)
    assert require_token().text == "a.b-c"


@pytest.mark.parametrize("typed", ["", '""', "hunter2 b", "hunter2…"])
def test_what_cannot_be_a_token_is_refused_unquoted(typed, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", typed)
    with pytest.raises(Problem, match="DISCORD_TOKEN") as caught:
        require_token()
    assert "hunter2" not in str(caught.value)


def test_a_password_is_never_shown():
    address = "postgresql://me:hunter2@host:5/db?password=hunter2"
    assert redacted(address) == "postgresql://host:5/db"
    assert "hunter2" not in repr(Settings(database=address))
