"""Rows to delete or change, of which there may be any number."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.db.database import Transaction

ROWS_A_READ = 1000
ROWS_A_WRITE = 40


@dataclass(frozen=True)
class Backlog:
    """`find` gives the next of them, and never again one that `change` has dealt with."""

    find: Callable[[Transaction], Awaitable[Sequence[Any]]]
    change: Callable[[Transaction, Sequence[Any]], Awaitable[None]]
    at_a_time: int = ROWS_A_WRITE


def of(select: str, args: Sequence[object], *changes: str, weight: int = 1) -> Backlog:
    """Each row selected is the arguments of the `changes`, which touch about `weight` rows."""

    async def find(tx: Transaction) -> list[tuple[object, ...]]:
        return [tuple(row) for row in await tx.rows(f"{select} LIMIT {ROWS_A_READ}", *args)]

    async def change(tx: Transaction, keys: Sequence[Sequence[object]]) -> None:
        for sql in changes:
            await tx.run_many(sql, keys)

    return Backlog(find, change, max(1, ROWS_A_WRITE // weight))


def deleting(table: str, where: str, *args: object, weight: int = 1) -> Backlog:
    """Deletes a table's rows that meet a condition. Each takes about `weight` rows with it."""
    return _by_key(table, where, args, f"DELETE FROM {table} WHERE", weight)


def unlinking(table: str, column: str, value: int, where: str = "TRUE", *args: object) -> Backlog:
    """Sets a column to NULL wherever it has this value."""
    is_linked = f"{column} = {value:d}"  # checked again in the write, as it may have changed
    update = f"UPDATE {table} SET {column} = NULL WHERE {is_linked} AND"
    return _by_key(table, f"{is_linked} AND {where}", args, update, weight=1)


async def clear(tx: Transaction, backlog: Backlog) -> None:
    """Deals with all that is left of it, in this one write."""
    while rows := await backlog.find(tx):
        await backlog.change(tx, rows)


def _by_key(table: str, where: str, args: Sequence[object], change: str, weight: int) -> Backlog:
    """`change` is a statement that lacks only the condition on the table's primary key."""
    key: list[str] = []

    async def find(tx: Transaction) -> list[tuple[object, ...]]:
        key[:] = key or await tx.primary_key(table)
        select = f"SELECT {', '.join(key)} FROM {table} WHERE {where} LIMIT {ROWS_A_READ}"
        return [tuple(row) for row in await tx.rows(select, *args)]

    async def apply(tx: Transaction, rows: Sequence[Sequence[object]]) -> None:
        await tx.run_many(f"{change} {' AND '.join(f'{column} = ?' for column in key)}", rows)

    return Backlog(find, apply, max(1, ROWS_A_WRITE // weight))
