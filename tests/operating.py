"""An operator's shell, and databases to point it at."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from bot.assembly import open_app
from bot.cli import main
from bot.core.config import Settings
from bot.db.engines import snapshot

NAMES = ("Zoë 🔒", "O'Brien?", '"; DROP --', "")


async def codebreaker(*args, **env):
    """Never `run`, which must go through the loopback Discord."""
    assert args[0] != "run"
    cleared = {name: None for name in os.environ if name.startswith("CODEBREAKER_")}
    env = cleared | {"DISCORD_TOKEN": "a-token"} | {k: v and str(v) for k, v in env.items()}
    invoke, words = CliRunner().invoke, list(map(str, args))
    return await asyncio.to_thread(invoke, main, words, env=env, catch_exceptions=False)


def refusal(result):
    assert result.exit_code == 1, result.output
    [line] = result.output.splitlines()
    return line


async def fill(database, players=1200):
    """More rows than one batch, with the values that copy worst."""
    ids = [(1 << 62) + n for n in range(players)]
    async with open_app(Settings(database=str(database))) as app, app.db.write() as tx:
        await tx.run("INSERT INTO servers (guild_id) VALUES (5)")
        await tx.run_many("INSERT INTO players (user_id) VALUES (?)", [(n,) for n in ids])
        members = [(n, NAMES[n % len(NAMES)], n % 2 == 0) for n in ids]
        columns = "user_id, guild_id, name, played_at, barred"
        await tx.run_many(f"INSERT INTO members ({columns}) VALUES (?, 5, ?, 0, ?)", members)
        await tx.run_many("INSERT INTO ratings VALUES (?, 5, ?, 25, 1)", [(n, 1 / n) for n in ids])
    return database


async def contents(database):
    async with snapshot(str(database)) as tx:
        return {
            table: sorted(repr(tuple(row)) for row in await tx.rows(f"SELECT * FROM {table}"))
            for table in await tx.tables()
        }


def alter(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def _scribbled(file):
    data = bytearray(file.read_bytes())
    middle = data.index(NAMES[1].encode()) // 4096 * 4096
    data[middle : middle + 4096] = b"\xff" * 4096
    file.write_bytes(data)


def _foreign(file):
    file.unlink()
    alter(file, "CREATE TABLE facts (animal TEXT, fact TEXT)")


# Ways to spoil a filled file, by a word that the refusal must hold.
SPOILERS = {
    "newer": lambda file: alter(file, "UPDATE facts SET value = '999' WHERE name = 'version'"),
    "is damaged,": _scribbled,
    "damaged": lambda file: file.write_bytes(file.read_bytes()[:50_000]),
    "not a database": lambda file: file.write_text("Dear diary,\n" * 100),
    "not a Codebreaker": _foreign,
}
