"""PostgreSQL, for an install that outgrows one process. The dialects differ only in this file."""

import asyncio
import itertools
import re
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from functools import lru_cache, partial
from typing import Any, Self

import asyncpg

from bot.core.config import redacted
from bot.core.problem import Problem, cause
from bot.db.database import SCAN_ROWS, Row, Transaction
from bot.db.postgres_silence import unless_silent

CONNECTIONS = 6
STATEMENT_SECONDS = 25.0  # longer than a frozen writer can hold up the next
SILENT_SECONDS = 30.0  # longer again, so that a server that works gives its own reason first
GOODBYE_SECONDS = 3
LOCKS = 0x0C0DEB00  # the first key of our advisory locks; claims use the next few
OPTIONS: dict[str, Any] = {
    "timeout": 10,
    "server_settings": {
        "application_name": "codebreaker",
        # The locks of a machine that vanished are freed in half a minute, not two hours.
        "tcp_keepalives_idle": "15",
        "tcp_keepalives_interval": "5",
        "tcp_keepalives_count": "3",
    },
}
ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)

# One Discord server may be 50,000 times the size of the next, so no one plan suits all. And the
# default cost of a look-up, that of a spinning disk, makes scanning a whole table seem cheaper.
_READ = (
    "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = {limit}; "
    "SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL random_page_cost = 1.1"
)
# Read committed, so that a writer sees what the one it waited for has written.
_REBUILD = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = {limit}; "
    f"SELECT pg_advisory_xact_lock({LOCKS}, 0)"
)
# A process that freezes in mid-write must not hold up the others for ever.
_WRITE = f"{_REBUILD}; SET LOCAL idle_in_transaction_session_timeout = '20s'"


@lru_cache(maxsize=1024)
def numbered(sql: str) -> str:
    """Turns each `?` into `$1`, `$2` and so on, except in quotes and comments."""
    numbers = itertools.count(1)
    return re.sub(r"'[^']*'|--.*|\?", lambda m: f"${next(numbers)}" if m[0] == "?" else m[0], sql)


def _stored(args: Sequence[object]) -> list[object]:
    return [int(value) if isinstance(value, bool) else value for value in args]


@contextmanager
def explain_errors(address: str) -> Iterator[None]:
    """Turns the driver's errors into a `Problem`. Its own quote rows, which may hold answers."""
    try:
        yield
    except ERRORS as error:
        if isinstance(error, asyncpg.DataError | ValueError):
            why = f"it refused a value ({type(error).__name__})"
        elif isinstance(error, OSError):
            why = f"{cause(error)}. Check the address, and that PostgreSQL is running"
        else:
            why = str(error).partition("\n")[0]
        raise Problem(f"Cannot use {redacted(address)}: {why}.") from None


@contextmanager
def explain_connect_errors(address: str) -> Iterator[None]:
    with explain_errors(address):
        try:
            yield
        except ssl.SSLCertVerificationError as error:
            raise Problem(
                f"Cannot use {redacted(address)}: its certificate was not trusted "
                f"({error.verify_message}). Name its root certificate with ?sslrootcert=FILE."
            ) from None
        except (ValueError, IndexError, OverflowError):
            raise Problem(
                "Cannot read the database's address. "
                "Write it as postgresql://user:password@host:5432/name."
            ) from None


class Connection(Transaction):
    dialect = "postgresql"

    def __init__(self, raw: "asyncpg.pool.PoolConnectionProxy[Any]", address: str) -> None:
        self._raw, self._address = raw, address
        self._still_there: Callable[[], Awaitable[bool]] | None = None

    @contextmanager
    def _statement(self) -> Iterator[None]:
        with (
            explain_errors(self._address),
            unless_silent(self._raw, SILENT_SECONDS, self._still_there),
        ):
            yield

    async def begin(self, sql: str, *, long: bool) -> None:
        """Begins a transaction. In a `long` one, statements have no time limit."""
        if long:
            await self._wait_while_it_works()
        await self.run_script(sql.format(limit=0 if long else round(STATEMENT_SECONDS * 1000)))

    async def _wait_while_it_works(self) -> None:
        pid = await self.value("SELECT pg_backend_pid()")
        self._still_there = partial(_is_working, self._address, pid)

    async def vacuum(self) -> None:
        """Gives new rows statistics and index-only scans. It must run outside a transaction."""
        await self._wait_while_it_works()
        for table in await self.tables():
            await self.run_script(f'VACUUM (ANALYZE, SKIP_LOCKED) "{table}"')

    async def commit(self) -> None:
        with self._statement():
            if await self._raw.execute("COMMIT") != "COMMIT":
                raise Problem("A statement failed, so its whole transaction was undone.")

    async def rows(self, sql: str, *args: object) -> Sequence[Row]:
        with self._statement():
            return await self._raw.fetch(numbered(sql), *_stored(args))

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        with self._statement():
            await self._raw.executemany(numbered(sql), [_stored(args) for args in batch])

    async def run_script(self, sql: str) -> None:
        with self._statement():
            await self._raw.execute(sql.replace(" WITHOUT ROWID", ""))

    async def tables(self) -> dict[str, list[str]]:
        rows = await self.rows(
            """SELECT relname, array_agg(attname::text ORDER BY attnum)
               FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
               WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
               AND relkind = 'r' AND attnum > 0 AND NOT attisdropped GROUP BY 1 ORDER BY 1"""
        )
        return {row[0]: row[1] for row in rows}

    async def primary_key(self, table: str) -> list[str]:
        return await self.column(
            """SELECT attname::text FROM pg_index
               JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
               WHERE indrelid = to_regclass(?) AND indisprimary ORDER BY attnum""",
            table,
        )

    async def scan(self, sql: str) -> AsyncIterator[list[tuple[object, ...]]]:
        await self.run_script(f"DECLARE scan NO SCROLL CURSOR FOR {sql}")
        while True:
            with self._statement():
                # Prepared afresh, since a cached FETCH would expect the last table's columns.
                batch = await (await self._raw.prepare(f"FETCH {SCAN_ROWS} FROM scan")).fetch()
            if not batch:
                break
            yield list(map(tuple, batch))
        await self.run_script("CLOSE scan")

    @asynccontextmanager
    async def foreign_keys_deferred(self) -> AsyncIterator[None]:
        keys = await self.rows(
            """SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)
               FROM pg_constraint WHERE contype = 'f' AND connamespace =
               (SELECT oid FROM pg_namespace WHERE nspname = current_schema())"""
        )
        for key in keys:
            await self.run_script(f"ALTER TABLE {key[0]} DROP CONSTRAINT {key[1]}")
        yield
        for key in keys:
            await self.run_script(f"ALTER TABLE {key[0]} ADD CONSTRAINT {key[1]} {key[2]}")


async def _is_working(address: str, pid: int) -> bool:
    """Asks on a new connection whether the server still has this session."""
    try:
        session = await asyncpg.connect(address, **OPTIONS)
        try:
            sql = "SELECT 1 FROM pg_stat_activity WHERE pid = $1"
            return bool(await session.fetch(sql, pid, timeout=SILENT_SECONDS))
        finally:
            session.terminate()
    except ERRORS as error:
        return isinstance(error, asyncpg.TooManyConnectionsError)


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
        self._turn = asyncio.Lock()  # or waiting writers would take every connection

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
        # With no limit, queued writers would time out one after another if the server hung.
        with explain_errors(self._address):
            async with asyncio.timeout(SILENT_SECONDS):
                await self._turn.acquire()
        try:
            async with self._transaction(_WRITE) as tx:
                yield tx
        finally:
            self._turn.release()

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
    async def _transaction(self, begin: str, *, long: bool = False) -> AsyncIterator[Transaction]:
        async with self._connection() as tx:
            await tx.begin(begin, long=long)
            yield tx
            await tx.commit()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Connection]:
        with explain_connect_errors(self._address):
            raw = await self._acquire()
        try:
            yield Connection(raw, self._address)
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
