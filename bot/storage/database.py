"""What storage asks of a database."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol


class Row(Protocol):
    def __getitem__(self, column: int | str, /) -> Any: ...


class Transaction(Protocol):
    """Statements mark their arguments with `?`."""

    async def rows(self, sql: str, *args: object) -> Sequence[Row]: ...

    async def run_many(self, sql: str, batch: Iterable[Sequence[object]]) -> None: ...

    async def run_script(self, sql: str) -> None: ...

    async def has_table(self, name: str) -> bool: ...

    async def run(self, sql: str, *args: object) -> None:
        await self.rows(sql, *args)

    async def row(self, sql: str, *args: object) -> Row | None:
        return next(iter(await self.rows(sql, *args)), None)

    async def column(self, sql: str, *args: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *args)]

    async def value(self, sql: str, *args: object) -> Any:
        return next(iter(await self.column(sql, *args)), None)


class Database(Protocol):
    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """One consistent snapshot, which holds up no writer."""

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        """One writer at a time. Leaving the block means it is on disk; raising undoes it."""

    async def close(self) -> None: ...
