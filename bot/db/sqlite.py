"""The default database: one SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Self

from bot.core.problem import Problem
from bot.db.database import Outcome, Transaction
from bot.db.files import explain_errors, is_damage
from bot.db.sqlite_connection import PRAGMAS, Connection
from bot.db.sqlite_writer import Writer

READERS = 2
# Each write is a savepoint, whose undo log would otherwise spill to a temporary file.
WRITER_PRAGMAS = (*PRAGMAS, "foreign_keys = ON", "temp_store = MEMORY")
# Every commit empties a reader's cache, so one of the usual 2 MB would mostly hold stale pages.
READER_PRAGMAS = (*PRAGMAS, "cache_size = -512")


class Readers:
    """Lends each connection to one transaction at a time, first come, first served."""

    def __init__(self, connections: list[Connection]) -> None:
        self._idle = connections
        self._unsettled: set[Connection] = set()
        self._size = len(connections)
        self._turn = asyncio.Semaphore(self._size)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Its BEGIN and ROLLBACK wait for nothing, and so need no trip to the thread."""
        async with self._turn:
            connection = self._idle.pop()
            try:
                await self._settle(connection)
                connection.direct.execute("BEGIN")
                yield connection
                connection.direct.rollback()
            except BaseException:
                self._unsettled.add(connection)
                await self._settle(connection)
                raise
            finally:
                self._idle.append(connection)

    async def _settle(self, connection: Connection) -> None:
        """Ends a failed transaction on the thread, where a cancelled statement may still run."""
        if connection in self._unsettled:
            await connection.raw.rollback()
            self._unsettled.remove(connection)

    async def close(self) -> None:
        for _ in range(self._size):
            await self._turn.acquire()
        for connection in self._idle:
            await connection.raw.close()


class SQLite:
    def __init__(self, path: Path, writer: Connection, readers: list[Connection]) -> None:
        self._path = path
        self.met_damage = False
        self._writer = Writer(writer)
        self._readers = Readers(readers)

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as unless_all_open:
            writer = await Connection.open(path, pragmas=WRITER_PRAGMAS)
            unless_all_open.push_async_callback(writer.raw.close)
            readers = []
            for _ in range(READERS):
                readers.append(await Connection.open(path, pragmas=READER_PRAGMAS))
                unless_all_open.push_async_callback(readers[-1].raw.close)
            unless_all_open.pop_all()
        return cls(path, writer, readers)

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._explaining_errors(self._readers)

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        return self._explaining_errors(self._writer)

    async def write_for(
        self, user_id: int, work: Callable[[Transaction], Awaitable[Outcome]]
    ) -> Outcome:
        async with self.write() as tx:  # SQLite has only ever one writer
            return await work(tx)

    @asynccontextmanager
    async def _explaining_errors(self, side: Readers | Writer) -> AsyncIterator[Transaction]:
        try:
            async with side.transaction() as tx:
                yield tx
        except sqlite3.Error as error:
            self.met_damage |= is_damage(error)
            with explain_errors(self._path, only_known=True):
                raise

    @asynccontextmanager
    async def rebuild(self) -> AsyncIterator[Transaction]:
        tx = await Connection.open(self._path, pragmas=(*PRAGMAS, "foreign_keys = OFF"))
        try:
            await tx.run("BEGIN IMMEDIATE")
            yield tx
            if table := await tx.value("SELECT * FROM pragma_foreign_key_check LIMIT 1"):
                raise Problem(f"Rows of {table} refer to rows that are gone, so nothing changed.")
            await tx.run("COMMIT")
        finally:
            await tx.raw.close()  # which undoes whatever is not committed

    async def purge(self) -> bool:
        with explain_errors(self._path, only_known=True):
            return await self._writer.empty_log()

    async def close(self) -> None:
        await self._readers.close()
        await self._writer.close()
