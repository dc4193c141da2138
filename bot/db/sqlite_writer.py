"""SQLite's one writer. Writes that wait together share a commit, and so one flush of the disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress

from bot.db.database import Row, Transaction
from bot.db.files import is_damage
from bot.db.sqlite_connection import Connection

Statement = tuple[str, Sequence[object]]

TURNS_TO_JOIN = 8  # event-loop turns that a commit waits, so that arriving writes can join it
CHECKPOINT_PATIENCE_MS = 200


class _Write(Connection):
    """The connection as one write sees it. It notes each statement, so that it can be run again.

    Its statements run on the event loop, so they must be small. A trip to the thread for each would
    cut the rate of guesses by 40%. BEGIN and COMMIT, which wait for a lock or a disk, do go there.
    """

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.raw, connection.direct)
        self.statements: list[Statement] = []

    async def rows(self, sql: str, *args: object) -> Sequence[Row]:
        found = self.direct.execute(sql, args).fetchall()
        self.statements.append((sql, args))
        return found

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        self.direct.executemany(sql, batch := list(batch))
        self.statements += [(sql, args) for args in batch]


class Writer:
    """Runs writes one at a time, each in a savepoint, and commits them in groups."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()
        self._commit: asyncio.Task[None] | None = None
        self._uncommitted: list[Statement] = []  # of the writes that await that commit
        self._failure: BaseException | None = None
        self._wants_checkpoint = self._checkpoint_missed = False

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        failure = None
        async with self._turn:
            commit = self._commit = self._commit or await self._begin()
            await self._undo_failure()
            self._connection.direct.execute("SAVEPOINT write")
            tx = _Write(self._connection)
            try:
                yield tx
            except BaseException as error:
                # Undone by whoever comes next, so that no cancellation can skip it.
                failure = self._failure = error
                if not isinstance(error, Exception):
                    raise
            else:
                self._uncommitted += tx.statements
                self._connection.direct.execute("RELEASE write")
        # Even a refusal waits, since it may rest on an earlier write that is not yet on disk.
        await asyncio.shield(commit)
        if failure:
            raise failure

    async def empty_log(self) -> bool:
        """Empties the WAL file, after the next commit. False if a reader is in the way."""
        async with self.transaction():
            self._wants_checkpoint = self._checkpoint_missed = True
        return not self._checkpoint_missed

    async def close(self) -> None:
        async with self._turn:
            commit = self._commit
        if commit:
            await asyncio.wait([commit])
        await self._turn.acquire()
        await self._connection.raw.close()

    async def _begin(self) -> asyncio.Task[None]:
        self._uncommitted = []
        try:
            await self._connection.run("BEGIN IMMEDIATE")
        except BaseException:
            await self._connection.raw.rollback()  # a cancelled statement still runs
            raise
        return asyncio.create_task(self._commit_in_turn())

    async def _undo_failure(self) -> None:
        if self._failure is None:
            return
        try:
            if is_damage(self._failure):  # after which SQLite lets that transaction commit nothing
                await self._start_again()
            else:
                await self._connection.run("ROLLBACK TO write")
        except sqlite3.Error:
            if isinstance(self._failure, sqlite3.Error):
                raise self._failure from None  # such as a full disk, on which SQLite undoes all
            raise
        self._failure = None

    async def _start_again(self) -> None:
        """Repeats the other writes that share this commit, in a new transaction."""
        await self._connection.raw.rollback()
        await self._connection.run("BEGIN IMMEDIATE")
        for sql, args in self._uncommitted:
            await self._connection.run(sql, *args)

    async def _commit_in_turn(self) -> None:
        for _ in range(TURNS_TO_JOIN):
            await asyncio.sleep(0)
        async with self._turn:
            try:
                await self._undo_failure()
                await self._connection.run("COMMIT")
            except BaseException:
                await self._connection.raw.rollback()
                raise
            finally:
                self._commit = self._failure = None
            if self._wants_checkpoint:
                self._wants_checkpoint = False
                with suppress(sqlite3.Error):  # the writes that share this commit are safe
                    self._checkpoint_missed = await self._checkpoint()

    async def _checkpoint(self) -> bool:
        """Empties the WAL file, waiting only briefly for readers. True if one was in the way."""
        usual = await self._connection.value("PRAGMA busy_timeout")
        await self._connection.run(f"PRAGMA busy_timeout = {CHECKPOINT_PATIENCE_MS}")
        try:
            return bool(await self._connection.value("PRAGMA wal_checkpoint(TRUNCATE)"))
        finally:
            await self._connection.run(f"PRAGMA busy_timeout = {usual}")
