"""The default database: one SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Self, cast

import aiosqlite

from bot.problem import Problem
from bot.storage.database import SCAN_ROWS, Row, Transaction

READERS = 2
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


def _uri(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"


class Connection(Transaction):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection
        self.cascades: bool | None = None

    @classmethod
    async def open(cls, path: Path, mode: str = "rw", pragmas: Iterable[str] = PRAGMAS) -> Self:
        raw = await aiosqlite.connect(_uri(path, mode), uri=True, isolation_level=None)
        raw.row_factory = sqlite3.Row
        try:
            for pragma in pragmas:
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

    async def tables(self) -> dict[str, list[str]]:
        tables: dict[str, list[str]] = {}
        for row in await self.rows(
            """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name, c.cid"""
        ):
            tables.setdefault(row[0], []).append(row[1])
        return tables

    async def scan(self, sql: str) -> AsyncIterator[list[tuple[object, ...]]]:
        cursor = await self.raw.execute(sql)
        while batch := await cursor.fetchmany(SCAN_ROWS):
            yield list(map(tuple, batch))

    @asynccontextmanager
    async def any_order(self) -> AsyncIterator[None]:
        await self.run("PRAGMA defer_foreign_keys = ON")  # until the transaction ends
        yield


class Pool:
    """Lends each connection to one transaction at a time, first come, first served."""

    def __init__(self, connections: list[Connection], begin: str) -> None:
        self._idle = connections
        self._size = len(connections)
        self._turn = asyncio.Semaphore(self._size)
        self._begin = begin

    @asynccontextmanager
    async def transaction(self, *, cascade: bool = True) -> AsyncIterator[Transaction]:
        async with self._turn:
            connection = self._idle.pop()
            try:
                # Inside the `try`, since a cancelled statement still runs on its thread.
                if cascade != connection.cascades:  # it cannot change inside a transaction
                    connection.cascades = None
                    await connection.run(f"PRAGMA foreign_keys = {cascade}")
                    connection.cascades = cascade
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
        async with AsyncExitStack() as unless_all_open:
            connections = []
            for _ in range(1 + READERS):
                connections.append(await Connection.open(path))
                unless_all_open.push_async_callback(connections[-1].raw.close)
            unless_all_open.pop_all()
        return cls(connections[0], connections[1:])

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._readers.transaction()

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        return self._writer.transaction()

    @asynccontextmanager
    async def rebuild(self) -> AsyncIterator[Transaction]:
        async with self._writer.transaction(cascade=False) as tx:
            yield tx
            if table := await tx.value("SELECT * FROM pragma_foreign_key_check LIMIT 1"):
                raise Problem(f"Rows of {table} refer to rows that are gone, so nothing changed.")

    async def close(self) -> None:
        await self._readers.close()
        await self._writer.close()
