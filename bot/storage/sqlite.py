"""The default database: one SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Self, cast

import aiosqlite

from bot.storage.database import Row, Transaction

READERS = 2
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


class Connection(Transaction):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    @classmethod
    async def open(cls, path: Path) -> Self:
        raw = await aiosqlite.connect(path, isolation_level=None)
        raw.row_factory = sqlite3.Row
        try:
            for pragma in PRAGMAS:
                await raw.execute_fetchall(f"PRAGMA {pragma}")
        except BaseException:
            await raw.close()  # its thread would keep the process alive
            raise
        return cls(raw)

    async def rows(self, sql: str, *args: object) -> Sequence[Row]:
        return cast(Sequence[Row], await self.raw.execute_fetchall(sql, args))

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        await self.raw.executemany(sql, list(batch))

    async def run_script(self, sql: str) -> None:
        # `executescript` would commit first, and a migration must be all or nothing.
        statement = ""
        for line in sql.splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                await self.run(statement)
                statement = ""

    async def has_table(self, name: str) -> bool:
        return bool(await self.rows("SELECT 1 FROM sqlite_master WHERE name = ?", name))


class Pool:
    """Lends each connection to one transaction at a time, first come, first served."""

    def __init__(self, connections: list[Connection], begin: str) -> None:
        self._idle = connections
        self._size = len(connections)
        self._turn = asyncio.Semaphore(self._size)
        self._begin = begin

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn:
            connection = self._idle.pop()
            try:
                # Inside the `try`, since a cancelled statement still runs on its thread.
                await connection.run(self._begin)
                yield connection
                await connection.raw.commit()
            except BaseException:
                await connection.raw.rollback()
                raise
            finally:
                self._idle.append(connection)

    async def close(self) -> None:
        for _ in range(self._size):
            await self._turn.acquire()
        for connection in self._idle:
            await connection.raw.close()


class SQLite:
    def __init__(self, writer: Connection, readers: list[Connection]) -> None:
        self._writer = Pool([writer], "BEGIN IMMEDIATE")
        self._readers = Pool(readers, "BEGIN")

    @classmethod
    async def open(cls, path: Path) -> Self:
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = await Connection.open(path)
        return cls(writer, [await Connection.open(path) for _ in range(READERS)])

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._readers.transaction()

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        return self._writer.transaction()

    async def close(self) -> None:
        await self._readers.close()
        await self._writer.close()
