"""What storage asks of a database."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, Protocol

SCAN_ROWS = 1000

Dialect = Literal["sqlite", "postgresql"]


class Row(Protocol):
    def __getitem__(self, column: int | str | slice, /) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...


class Transaction(Protocol):
    """Statements mark their arguments with `?`."""

    dialect: Dialect = "sqlite"

    async def rows(self, sql: str, *args: object) -> Sequence[Row]: ...

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None: ...

    async def run_script(self, sql: str) -> None: ...

    async def tables(self) -> dict[str, list[str]]:
        """The names of every table's columns."""

    async def primary_key(self, table: str) -> list[str]:
        """The names of its columns."""

    def scan(self, sql: str) -> AsyncIterator[list[tuple[object, ...]]]:
        """A result too big to hold, in batches."""

    def any_order(self) -> AbstractAsyncContextManager[None]:
        """Lets rows be added before the rows that they refer to."""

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
    met_damage: bool  # since it was opened

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """One consistent snapshot, which holds up no writer."""

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        """One writer at a time. Leaving the block means it is on disk; raising undoes it."""

    def rebuild(self) -> AbstractAsyncContextManager[Transaction]:
        """A write that may take long, and in which dropping a table deletes no other's rows."""

    async def purge(self) -> bool:
        """Drops the old copies of erased rows. False if a long read is in the way."""

    async def close(self) -> None: ...
