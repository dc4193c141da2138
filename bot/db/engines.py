"""Connects to SQLite or PostgreSQL, whichever an address names."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

from bot.core.config import is_postgres
from bot.core.problem import Problem
from bot.db import files
from bot.db.database import Database, Transaction
from bot.db.sqlite import SQLite

OLDEST_SQLITE = (3, 35)  # the first with RETURNING


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Problem(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Codebreaker needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer. "
            "Upgrade the system's SQLite, or use a Python that brings its own, as uv's does."
        )


def require_postgres() -> None:
    if not find_spec("asyncpg"):
        raise Problem(
            "PostgreSQL needs the asyncpg package. "
            "Install Codebreaker with its postgres extra, or run: pip install asyncpg"
        )


@asynccontextmanager
async def connect(address: str) -> AsyncIterator[Database]:
    """Opens a database for writing.

    It creates a missing SQLite file, and switches an existing one to WAL mode. That alters a file
    that may not be ours, and hides that it was a backup, so inspect it first, as with `snapshot`.
    """
    db: Database
    if is_postgres(address):
        require_postgres()
        from bot.db.postgres import PostgreSQL

        db = await PostgreSQL.open(address)
    else:
        files.create(Path(address))
        with files.explain_errors(Path(address)):
            db = await SQLite.open(Path(address))
    try:
        with files.explain_errors(Path(address)):
            yield db
    finally:
        await db.close()


@asynccontextmanager
async def snapshot(address: str) -> AsyncIterator[Transaction]:
    """Opens a database for one read, which changes nothing and disturbs no running bot."""
    if is_postgres(address):
        require_postgres()
        from bot.db.postgres import PostgreSQL

        db = await PostgreSQL.open(address)
        try:
            async with db.long_read() as tx:
                yield tx
        finally:
            await db.close()
    else:
        async with files.reading(Path(address)) as file:
            await file.run("BEGIN")
            yield file
