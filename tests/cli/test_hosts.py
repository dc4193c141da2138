"""What is wrong with the machine is said in one plain line."""

# ruff: noqa: ASYNC240

import asyncio
import os
import re
import sqlite3
import ssl
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

import pytest

from bot.db.sqlite_connection import Connection
from tests.operating import codebreaker, fill, refusal

NOBODY = 65534
# The imports come first, since this Python may live where only root can read.
AS_NOBODY = f"""
import os, bot.cli, bot.cli.backup, bot.cli.check, bot.cli.health, concurrent.futures.thread
bot.cli.Subcommands.list_commands = lambda *_: ["backup", "check", "health"]
os.setuid({NOBODY})
bot.cli.main()
"""


def mount(monkeypatch, *rows):
    """Gives psutil another table of mounts: each row is a place and a kind of file system."""
    Path("self").mkdir()
    Path("self/mounts").write_text("".join(f"x {row} rw 0 0\n" for row in rows))
    monkeypatch.setattr("psutil.PROCFS_PATH", str(Path.cwd()))


async def failed_start(discord, entry="bot.cli:main", **env):
    bot = await discord.start(entry, "run", env=env, wait=False)
    assert await bot.wait() == 1, bot.output
    [line] = bot.output.splitlines()
    return line


def run_over_tls():
    """An entry point that finds Discord at a loopback port, on a pretended platform."""
    import discord

    import bot.cli._process

    discord.http.Route.BASE = f"https://127.0.0.1:{os.environ['TLS_PORT']}"
    sys.platform = os.environ["PLATFORM"]
    bot.cli.main()


def certify():
    """A server's context, whose certificate is its own root and has another host's name."""
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -subj /CN=a -out root.pem"
    subprocess.run(command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("root.pem", "key")
    return context


@pytest.mark.parametrize(
    ("platform", "roots", "fix"),
    [
        ("darwin", os.devnull, 'Run "Install Certificates.command"'),
        ("linux", os.devnull, "Install the ca-certificates package"),
        ("linux", "root.pem", "not valid for '127.0.0.1'. Check this machine's clock"),
    ],
)
async def test_a_certificate_that_cannot_be_verified(discord, platform, roots, fix):
    async with await asyncio.start_server(print, "127.0.0.1", ssl=certify()) as server:
        port = server.sockets[0].getsockname()[1]
        env = {"TLS_PORT": port, "PLATFORM": platform, "SSL_CERT_FILE": roots}
        line = await failed_start(discord, "tests.cli.test_hosts:run_over_tls", **env)
    assert line.startswith("Error: Cannot verify Discord's certificate")
    assert fix in line


async def test_a_postgres_certificate_that_cannot_be_verified():
    async def agree_to_tls(reader, writer):
        await reader.readexactly(8)
        writer.write(b"S")
        with suppress(OSError):
            await writer.start_tls(context)

    context = certify()
    certify()  # another root, which does not vouch for the first
    async with await asyncio.start_server(agree_to_tls, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        address = f"postgresql://a@127.0.0.1:{port}/a?sslmode=verify-ca&sslrootcert=root.pem"
        line = refusal(await codebreaker("check", CODEBREAKER_DATABASE=address))
    assert "its certificate was not trusted" in line


async def test_a_sqlite_without_returning(monkeypatch):
    await fill("a.db", players=1)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    for args in (["check"], ["demo"], ["restore", "a.db"], ["copy", "a.db", "b.db"]):
        assert "SQLite 3.34.1, and Codebreaker needs 3.35" in refusal(await codebreaker(*args))
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    assert (await codebreaker("check")).exit_code == 0


async def test_a_database_on_a_windows_share(discord):
    for share in (r"\\nas\bots\a.db", r"\\?\UNC\nas\bots\a.db"):
        assert "network share" in refusal(await codebreaker("check", CODEBREAKER_DATABASE=share))
    assert "network share" in await failed_start(discord, CODEBREAKER_DATABASE=share)
    assert not list(Path().iterdir())
    for local in (r"\\?\C:\bots\a.db", f"/{Path.cwd()}/a.db"):
        assert (await codebreaker("check", CODEBREAKER_DATABASE=local)).exit_code == 0


async def test_a_backup_on_a_windows_share_can_be_opened(tmp_path):
    class Share(PureWindowsPath):
        def absolute(self):
            return self

    with closing(sqlite3.connect("a b.db")) as made:
        made.execute("CREATE TABLE t (n)")
    # Windows takes the first folder for a host, and this system takes the two slashes for one.
    file = await Connection.open(Share(f"/{tmp_path}/a b.db"), pragmas=())
    assert await file.tables() == {"t": ["n"]}
    await file.raw.close()


@pytest.fixture
def volume():
    if os.geteuid():
        pytest.skip("only root can become another user")
    with tempfile.TemporaryDirectory() as folder:  # others cannot get into tmp_path
        yield Path(folder)


def as_nobody(volume, *args):
    env = os.environ | {"DISCORD_TOKEN": "a", "CODEBREAKER_DATABASE": str(volume / "a.db")}
    command = [sys.executable, "-c", AS_NOBODY, *args]
    return subprocess.run(command, env=env, cwd=volume, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("mode", "args"),
    [(0o755, ["check"]), (0o700, ["check"]), (0o700, ["health"]), (0o700, ["backup", "b.db"])],
)
def test_a_volume_that_root_owns(volume, mode, args):
    volume.chmod(mode)
    [line] = as_nobody(volume, *args).stderr.splitlines()
    assert f"{volume} belongs to root, and Codebreaker runs as user {NOBODY}." in line


def test_files_that_root_left_in_a_volume(volume):
    os.chown(volume, NOBODY, -1)
    (volume / ".env").touch(0o600)
    assert as_nobody(volume, "check").returncode == 0
    (volume / "a.db").touch(0o600)
    assert f"{volume}/a.db belongs to root" in as_nobody(volume, "check").stderr


@pytest.mark.parametrize(
    ("container", "table", "lost"),
    [
        ("", ["/ overlay"], "database"),
        ("oci", ["/ ext4"], "database"),
        ("oci", ["/ overlay", "{here}/my\\040data tmpfs"], "database"),
        ("oci", ["/ overlay", "{here}/my ext4"], "database"),
        ("oci", ["/ overlay", "{here}/my\\040data ext4"], "backups"),
        ("oci", ["/ overlay", "{here}/my\\040data ext4", "{here}/saved nfs"], None),
        ("", ["/ overlay", "{here} ext4"], None),
        ("", ["/ ext4"], None),
        ("lxc", ["/ overlay"], None),
    ],
)
async def test_data_that_would_go_with_its_container(container, table, lost, monkeypatch):
    mount(monkeypatch, *(row.format(here=Path.cwd()) for row in table))
    places = {"CODEBREAKER_DATABASE": "my data/a.db", "CODEBREAKER_BACKUP_FOLDER": "saved"}
    result = await codebreaker("check", container=container, **places)
    assert result.exit_code == (lost == "database")
    assert re.findall(r"the (\w+) will be lost", result.output) == ([lost] if lost else [])


@pytest.mark.parametrize("kind", ["nfs4", "cifs"])
async def test_no_database_is_made_on_a_mounted_share_but_one_there_opens(kind, monkeypatch):
    mount(monkeypatch, "/ ext4", f"{Path.cwd()}/share {kind}")
    env = {"container": "none", "CODEBREAKER_DATABASE": "share/a.db"}
    assert f"is on a network share ({kind})" in refusal(await codebreaker("check", **env))
    await fill("share/a.db", players=1)
    result = await codebreaker("check", **env)
    assert (result.exit_code, "network share" in result.output) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/shm")
async def test_no_database_is_made_there_but_one_that_exists_opens(discord):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:
        env = {"container": "oci", "CODEBREAKER_DATABASE": f"{memory}/a.db"}
        assert f"add -v codebreaker:{memory} " in await failed_start(discord, **env)
        assert (list(Path(memory).iterdir()), discord.requests) == ([], [])
        async with discord.bot("bot.cli:main", "run", env=env | {"container": "none"}) as bot:
            assert "WARNING" not in bot.output
        async with discord.bot("bot.cli:main", "run", env=env) as bot:
            assert f"WARNING {memory}/a.db is not on a mounted volume" in bot.output
