"""The small interface that SQLite and PostgreSQL both implement."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, Protocol, TypeVar

SCAN_ROWS = 1000

Dialect = Literal["sqlite", "postgresql"]
Outcome = TypeVar("Outcome")


class Row(Protocol):
    def __getitem__(self, column: int | str | slice, /) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...


class Transaction(Protocol):
    """Runs SQL statements, whose arguments are marked with `?`."""

    dialect: Dialect = "sqlite"

    async def rows(self, sql: str, *args: object) -> Sequence[Row]: ...

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None: ...

    async def run_script(self, sql: str) -> None: ...

    async def tables(self) -> dict[str, list[str]]:
        """The names of every table's columns."""

    async def primary_key(self, table: str) -> list[str]:
        """The names of the columns in a table's primary key."""

    def scan(self, sql: str) -> AsyncIterator[list[tuple[object, ...]]]:
        """Yields a query's rows in batches, for a result too big to hold in memory."""

    def foreign_keys_deferred(self) -> AbstractAsyncContextManager[None]:
        """Lets rows be added before the rows that they refer to."""

    def need_sole_writer(self) -> None:
        """Says that a player's write is about to depend on rows that others' writes change.

        If any of those could be under way, the work is undone and begun again with none.
        """
        return

    async def run_last(self, sql: str, batch: Iterable[Sequence[object]]) -> None:
        """As `run_many`, for rows that many players' writes touch. It may wait for the commit."""
        await self.run_many(sql, batch)

    async def run(self, sql: str, *args: object) -> None:
        await self.rows(sql, *args)

    async def row(self, sql: str, *args: object) -> Row | None:
        return next(iter(await self.rows(sql, *args)), None)

    async def column(self, sql: str, *args: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *args)]

    async def value(self, sql: str, *args: object) -> Any:
        rows = await self.rows(sql, *args)
        return rows[0][0] if rows else None


class Database(Protocol):
    met_damage: bool  # a query has hit a corrupt page since it was opened

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that sees one consistent snapshot, and holds up no writer."""

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that writes, one at a time. It is on disk when the block ends well."""

    async def write_for(
        self, user_id: int, work: Callable[[Transaction], Awaitable[Outcome]]
    ) -> Outcome:
        """A write of one player's own rows. Other players' may run beside it, but no `write`.

        It may also wake jobs and add rows that do not exist yet. For anything more, `work` first
        calls `need_sole_writer`, and so must be safe to begin twice.
        """

    def rebuild(self) -> AbstractAsyncContextManager[Transaction]:
        """A write for migrations and copies. It may take long, and dropping never cascades."""

    async def purge(self) -> bool:
        """Wipes erased rows from the database's files. False if a long read is in the way."""

    async def close(self) -> None: ...
