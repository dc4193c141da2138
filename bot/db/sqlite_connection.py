"""One connection to a SQLite file."""

import re
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self, cast

import aiosqlite

from bot.db.database import SCAN_ROWS, Row, Transaction

PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


def _uri(path: Path, mode: str) -> str:
    # SQLite refuses a host in a URI, but Windows finds a backup's share from the path alone.
    return re.sub("^file://(?!/)", "file:////", f"{path.absolute().as_uri()}?mode={mode}")


class Connection(Transaction):
    def __init__(self, raw: aiosqlite.Connection, direct: sqlite3.Connection) -> None:
        """Two ways into one connection: `raw` goes through its thread, and `direct` does not."""
        self.raw, self.direct = raw, direct

    @classmethod
    async def open(cls, path: Path, mode: str = "rw", pragmas: Iterable[str] = PRAGMAS) -> Self:
        direct = sqlite3.connect(
            _uri(path, mode), uri=True, isolation_level=None, check_same_thread=False
        )
        direct.row_factory = sqlite3.Row
        raw = await aiosqlite.Connection(lambda: direct, SCAN_ROWS)
        try:
            for pragma in pragmas:
                await raw.execute_fetchall(f"PRAGMA {pragma}")
        except BaseException:
            await raw.close()  # its thread would keep the process alive
            raise
        return cls(raw, direct)

    async def rows(self, sql: str, *args: object) -> Sequence[Row]:
        return cast(Sequence[Row], await self.raw.execute_fetchall(sql, args))

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        # A cursor left open keeps the file open after `close`, with its changes still in the WAL.
        await (await self.raw.executemany(sql, list(batch))).close()

    async def run_script(self, sql: str) -> None:
        # `executescript` would commit first, and a migration must be all or nothing.
        statement = ""
        for line in sql.splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                await self.run(statement)
                statement = ""

    async def tables(self) -> dict[str, list[str]]:
        tables: dict[str, list[str]] = {}
        for row in await self.rows(
            """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name, c.cid"""
        ):
            tables.setdefault(row[0], []).append(row[1])
        return tables

    async def primary_key(self, table: str) -> list[str]:
        return await self.column("SELECT name FROM pragma_table_info(?) WHERE pk > 0", table)

    async def scan(self, sql: str) -> AsyncIterator[list[tuple[object, ...]]]:
        cursor = await self.raw.execute(sql)
        while batch := await cursor.fetchmany(SCAN_ROWS):
            yield list(map(tuple, batch))

    @asynccontextmanager
    async def foreign_keys_deferred(self) -> AsyncIterator[None]:
        await self.run("PRAGMA defer_foreign_keys = ON")  # until the transaction ends
        yield
