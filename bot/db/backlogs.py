"""Describes rows to delete or change, too many for one write. `bot.app.batches` does the work."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from msgspec import Struct

from bot.db.database import Transaction

ROWS_PER_READ = 1000
ROWS_PER_WRITE = 40  # per transaction: few, since a move may have to wait for one


class Backlog(Struct, frozen=True):
    """`find` returns the next rows and `change` deals with some, after which they are not found."""

    find: Callable[[Transaction], Awaitable[Sequence[Any]]]
    change: Callable[[Transaction, Sequence[Any]], Awaitable[None]]
    at_a_time: int = ROWS_PER_WRITE


def of(select: str, args: Sequence[object], *changes: str, weight: int = 1) -> Backlog:
    """A backlog that runs the `changes` on each row selected. Each touches about `weight` rows."""

    async def find(tx: Transaction) -> list[tuple[object, ...]]:
        return [tuple(row) for row in await tx.rows(f"{select} LIMIT {ROWS_PER_READ}", *args)]

    async def change(tx: Transaction, keys: Sequence[Sequence[object]]) -> None:
        for sql in changes:
            await tx.run_many(sql, keys)

    return Backlog(find, change, max(1, ROWS_PER_WRITE // weight))


def deleting(table: str, where: str, *args: object, weight: int = 1) -> Backlog:
    """A backlog that deletes the rows that meet a condition. Each cascades to about `weight`."""
    return _by_key(table, where, args, f"DELETE FROM {table} WHERE", weight)


def unlinking(table: str, column: str, value: int, where: str = "TRUE", *args: object) -> Backlog:
    """A backlog that sets a column to NULL wherever it has this value."""
    is_linked = f"{column} = {value:d}"  # checked again in the write, as it may have changed
    update = f"UPDATE {table} SET {column} = NULL WHERE {is_linked} AND"
    return _by_key(table, f"{is_linked} AND {where}", args, update, weight=1)


async def clear(tx: Transaction, backlog: Backlog) -> None:
    """Deals with all the rest of a backlog in this one transaction."""
    while rows := await backlog.find(tx):
        await backlog.change(tx, rows)


def _by_key(table: str, where: str, args: Sequence[object], change: str, weight: int) -> Backlog:
    """A backlog whose `change` is a statement to be completed by a condition on the primary key."""
    key: list[str] = []

    async def find(tx: Transaction) -> list[tuple[object, ...]]:
        key[:] = key or await tx.primary_key(table)
        select = f"SELECT {', '.join(key)} FROM {table} WHERE {where} LIMIT {ROWS_PER_READ}"
        return [tuple(row) for row in await tx.rows(select, *args)]

    async def apply(tx: Transaction, rows: Sequence[Sequence[object]]) -> None:
        await tx.run_many(f"{change} {' AND '.join(f'{column} = ?' for column in key)}", rows)

    return Backlog(find, apply, max(1, ROWS_PER_WRITE // weight))
