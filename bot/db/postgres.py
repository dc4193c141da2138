"""PostgreSQL, for an install that outgrows one process.

A `write` holds one lock alone. A player's write shares that lock, and then takes the player's own.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any, Self

import asyncpg

from bot.core.problem import Problem
from bot.db.database import Outcome, Transaction
from bot.db.postgres_connection import (
    ERRORS,
    LOCKS,
    OPTIONS,
    SILENT_SECONDS,
    Connection,
    NotAloneError,
    PlayerConnection,
    explain_connect_errors,
    explain_errors,
)
from bot.db.postgres_silence import unless_silent

CONNECTIONS = 12
PLAYERS_AT_ONCE = 8  # which leaves a connection for `write`, and three for reads
GOODBYE_SECONDS = 3

# One Discord server may be 50,000 times the size of the next, so no one plan suits all. And the
# default cost of a look-up, that of a spinning disk, makes scanning a whole table seem cheaper.
_READ = (
    "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = {limit}; "
    "SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL random_page_cost = 1.1"
)
# Read committed, so that a writer sees what the one it waited for has written.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = {limit}"
# A process that freezes in mid-write must not hold up the others for ever.
_UNLESS_FROZEN = "SET LOCAL idle_in_transaction_session_timeout = '20s'"
_REBUILD = f"{_BEGIN}; SELECT pg_advisory_xact_lock({LOCKS}, 0)"
_WRITE = f"{_REBUILD}; {_UNLESS_FROZEN}"
_BESIDE_OTHERS = f"{_BEGIN}; {_UNLESS_FROZEN}; SELECT pg_advisory_xact_lock_shared({LOCKS}, 0)"


async def _like_sqlite(raw: "asyncpg.Connection[Any]") -> None:
    """Makes sums and averages come back as plain numbers, and not as decimals."""
    await raw.set_type_codec(
        "numeric",
        schema="pg_catalog",
        encoder=str,
        decoder=lambda text: float(text) if "." in text else int(text),
    )


async def _nothing_to_reset(_: "asyncpg.Connection[Any]") -> None:
    """Replaces the pool's reset, saving a round trip: no state outlives a transaction."""


class PostgreSQL:
    met_damage = False  # PostgreSQL reports damage in its own log

    def __init__(self, pool: "asyncpg.Pool[Any]", address: str) -> None:
        self._pool, self._address = pool, address
        # Writers queue here, or those that wait for a lock would take every connection.
        self._sole_turn = asyncio.Semaphore()
        self._player_turns = asyncio.Semaphore(PLAYERS_AT_ONCE)

    @classmethod
    async def open(cls, address: str) -> Self:
        pool = await asyncpg.create_pool(
            address,
            min_size=0,  # or the pool would log a traceback for each try during an outage
            max_size=CONNECTIONS,
            max_inactive_connection_lifetime=0,
            init=_like_sqlite,
            reset=_nothing_to_reset,
            **OPTIONS,
        )
        return cls(pool, address)

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._transaction(_READ)

    def long_read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._transaction(_READ, long=True)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        async with self._turn(self._sole_turn), self._transaction(_WRITE) as tx:
            yield tx

    async def write_for(
        self, user_id: int, work: Callable[[Transaction], Awaitable[Outcome]]
    ) -> Outcome:
        begin = f"{_BESIDE_OTHERS}; SELECT pg_advisory_xact_lock({user_id:d})"
        with suppress(NotAloneError):
            async with (
                self._turn(self._player_turns),
                self._transaction(begin, PlayerConnection) as tx,
            ):
                return await work(tx)
        async with self.write() as tx:
            return await work(tx)

    @asynccontextmanager
    async def rebuild(self) -> AsyncIterator[Transaction]:
        async with self._transaction(_REBUILD, long=True) as tx:
            yield tx
        with suppress(Problem):  # the rows are safe, and autovacuum does the same in the end
            async with self._connection() as session:
                await session.vacuum()

    async def purge(self) -> bool:
        return True  # its own vacuum and checkpoints do that, as its operator has set them

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), GOODBYE_SECONDS)
        except ERRORS:
            self._pool.terminate()

    @asynccontextmanager
    async def _turn(self, turns: asyncio.Semaphore) -> AsyncIterator[None]:
        # With no limit, queued writers would time out one after another if the server hung.
        with explain_errors(self._address):
            async with asyncio.timeout(SILENT_SECONDS):
                await turns.acquire()
        try:
            yield
        finally:
            turns.release()

    @asynccontextmanager
    async def _transaction(
        self, begin: str, kind: type[Connection] = Connection, *, long: bool = False
    ) -> AsyncIterator[Transaction]:
        async with self._connection(kind) as tx:
            await tx.begin(begin, long=long)
            yield tx
            await tx.commit()

    @asynccontextmanager
    async def _connection(self, kind: type[Connection] = Connection) -> AsyncIterator[Connection]:
        with explain_connect_errors(self._address):
            raw = await self._acquire()
        try:
            yield kind(raw, self._address)
        except BaseException:
            with suppress(*ERRORS), unless_silent(raw, GOODBYE_SECONDS):
                await raw.execute("ROLLBACK")
            raise
        finally:
            with suppress(*ERRORS):
                await self._pool.release(raw, timeout=GOODBYE_SECONDS)

    async def _acquire(self) -> "asyncpg.pool.PoolConnectionProxy[Any]":
        """Takes a connection from the pool.

        If cancelled, it lets the driver finish connecting, since that would otherwise log an error.
        """

        async def borrow() -> "asyncpg.pool.PoolConnectionProxy[Any]":
            async with asyncio.timeout(SILENT_SECONDS):
                return await self._pool.acquire()  # it replaces a connection that has closed

        async def give_back() -> None:
            with suppress(*ERRORS):
                raw = await asyncio.wait_for(borrowing, GOODBYE_SECONDS)
                await self._pool.release(raw, timeout=GOODBYE_SECONDS)

        borrowing = asyncio.create_task(borrow())
        try:
            return await asyncio.shield(borrowing)
        except asyncio.CancelledError:
            await asyncio.shield(give_back())
            raise
