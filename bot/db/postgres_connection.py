"""One connection to PostgreSQL. The dialects differ only in this file."""

import itertools
import re
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache, partial
from typing import Any

import asyncpg

from bot.core.config import redacted
from bot.core.problem import Problem, cause
from bot.db.database import SCAN_ROWS, Row, Transaction
from bot.db.postgres_silence import unless_silent

STATEMENT_SECONDS = 25.0  # longer than a frozen writer can hold up the next
SILENT_SECONDS = 30.0  # longer again, so that a server that works gives its own reason first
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
        if rows := [_stored(args) for args in batch]:
            with self._statement():
                await self._raw.executemany(numbered(sql), rows)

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


class NotAloneError(Exception):
    """A player's write cannot go on beside those of others."""


class PlayerConnection(Connection):
    """Runs a player's write, while other players' run on other connections."""

    def __init__(self, raw: "asyncpg.pool.PoolConnectionProxy[Any]", address: str) -> None:
        super().__init__(raw, address)
        self._last: dict[str, list[Sequence[object]]] = {}

    @contextmanager
    def _statement(self) -> Iterator[None]:
        with super()._statement():
            try:
                yield
            except asyncpg.DeadlockDetectedError:
                raise NotAloneError from None

    def need_sole_writer(self) -> None:
        raise NotAloneError

    async def run_last(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        self._last.setdefault(sql, []).extend(batch)

    async def commit(self) -> None:
        # A row stays locked until the commit, so shared ones come last, and in one order for all.
        for sql, batch in sorted(self._last.items()):
            await self.run_many(sql, sorted(batch, key=repr))
        await super().commit()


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
