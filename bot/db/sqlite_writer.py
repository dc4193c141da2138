"""SQLite's one writer. Writes that wait together share a commit, and so one flush of the disk."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from bot.db.database import Row, Transaction
from bot.db.files import is_damage
from bot.db.sqlite_connection import Connection

Answer = TypeVar("Answer")

TURNS_TO_JOIN = 8  # of the event loop: what an interaction takes from its socket to its write
QUICK_SECONDS = 0.001
QUICK_ROWS = 20
CHECKPOINT_PATIENCE_MS = 200
STEPS_BETWEEN_LOOKS = 1000  # of SQLite's virtual machine, at the clock


class WritingConnection(Connection):
    """Runs quick statements on the event loop, as a trip to a thread costs more than they do.

    It holds the write lock by then, so they wait for no other program and no flush.
    """

    _thread_is_idle = True
    changes: list[tuple[str, list[Sequence[object]]]]  # made since the last commit

    async def rows(self, sql: str, *args: object) -> Sequence[Row]:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            self.changes.append((sql, [args]))
        if self._thread_is_idle:
            if _is_small_change(sql):
                return self._direct.execute(sql, args).fetchall()
            if sql.startswith("SELECT") and (rows := self._if_quick(sql, args)) is not None:
                return rows
        return await self._on_thread(super().rows(sql, *args))

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        self.changes.append((sql, batch := list(batch)))
        if self._thread_is_idle and _is_small_change(sql) and len(batch) <= QUICK_ROWS:
            self._direct.executemany(sql, batch)
        else:
            await self._on_thread(super().run_many(sql, batch))

    async def start_again(self) -> None:
        """Makes its `changes` afresh, in a new transaction."""
        await self._on_thread(self.raw.rollback())
        await self.run("BEGIN IMMEDIATE")
        for sql, batch in self.changes:
            for args in batch:
                await self._on_thread(super().rows(sql, *args))

    async def _on_thread(self, statement: Awaitable[Answer]) -> Answer:
        self._thread_is_idle = False  # and stays so if this is cancelled, as the statement runs on
        answer = await statement
        self._thread_is_idle = True
        return answer

    def _if_quick(self, sql: str, args: Sequence[object]) -> Sequence[Row] | None:
        """Only for a SELECT: interrupting a change would undo the whole transaction.

        The clock starts at the first look, so that a stall of the machine interrupts no small one:
        Python 3.11 compiles an interrupted statement afresh for every later use.
        """
        looks: list[float] = []

        def is_slow() -> bool:
            looks.append(time.perf_counter())
            return looks[-1] - looks[0] > QUICK_SECONDS

        self._direct.set_progress_handler(is_slow, STEPS_BETWEEN_LOOKS)
        try:
            return self._direct.execute(sql, args).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            self._direct.set_progress_handler(None, 0)


def _is_small_change(sql: str) -> bool:
    return sql.startswith(("SAVEPOINT", "RELEASE", "INSERT")) and "SELECT" not in sql


class Writer:
    """Each write is a savepoint. The commit queues behind those who were waiting when it began."""

    def __init__(self, connection: WritingConnection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()
        self._commit: asyncio.Task[None] | None = None
        self._failure: BaseException | None = None
        self._log_unwanted = self._log_is_kept = False

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        failure = None
        async with self._turn:
            commit = self._commit = self._commit or await self._begin()
            await self._undo_failure()
            await self._connection.run("SAVEPOINT write")
            others_changes = len(self._connection.changes)
            try:
                yield self._connection
            except BaseException as error:
                # Undone by whoever comes next, so that no cancellation can skip it.
                failure = self._failure = error
                del self._connection.changes[others_changes:]
                if not isinstance(error, Exception):
                    raise
            else:
                await self._connection.run("RELEASE write")
        # Even a refusal waits, since it may rest on an earlier write that is not yet on disk.
        await asyncio.shield(commit)
        if failure:
            raise failure

    async def empty_log(self) -> bool:
        """It can be done only between transactions, so it follows the next commit."""
        async with self.transaction():
            self._log_unwanted = self._log_is_kept = True
        return not self._log_is_kept

    async def close(self) -> None:
        async with self._turn:
            commit = self._commit
        if commit:
            await asyncio.wait([commit])
        await self._turn.acquire()
        await self._connection.raw.close()

    async def _begin(self) -> asyncio.Task[None]:
        self._connection.changes = []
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
                await self._connection.start_again()
            else:
                await self._connection.run("ROLLBACK TO write")
        except sqlite3.Error:
            if isinstance(self._failure, sqlite3.Error):
                raise self._failure from None  # such as a full disk, on which SQLite undoes all
            raise
        self._failure = None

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
            if self._log_unwanted:
                self._log_unwanted = False
                with suppress(sqlite3.Error):  # the writes that share this commit are safe
                    self._log_is_kept = await self._checkpoint()

    async def _checkpoint(self) -> bool:
        """True if a reader kept it from finishing. Every write waits, so it does not wait long."""
        usual = await self._connection.value("PRAGMA busy_timeout")
        await self._connection.run(f"PRAGMA busy_timeout = {CHECKPOINT_PATIENCE_MS}")
        try:
            return bool(await self._connection.value("PRAGMA wal_checkpoint(TRUNCATE)"))
        finally:
            await self._connection.run(f"PRAGMA busy_timeout = {usual}")
