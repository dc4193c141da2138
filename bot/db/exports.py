"""Rows as they appear in a player's export."""

import asyncio
from collections.abc import Iterable
from typing import TypeVar

from bot.db.database import Transaction

ITEMS_AT_A_TIME, PAUSE_SECONDS = 20, 0.001

Item = TypeVar("Item")
Exported = list[dict[str, object]]


async def gradually(items: Iterable[Item]) -> list[Item]:
    """Lists items that take work to make, with pauses in which others' moves go ahead.

    Unbroken work, even in a thread, would make a move wait for the GIL at each of its steps.
    """
    made = []
    for item in items:
        made.append(item)
        if len(made) % ITEMS_AT_A_TIME == 0:
            await asyncio.sleep(PAUSE_SECONDS)
    return made


async def rows(tx: Transaction, columns: str, source: str, *args: object) -> Exported:
    """The rows of `SELECT columns FROM source`."""
    found = await tx.rows(f"SELECT {columns} FROM {source}", *args)
    names = [column.split()[-1] for column in columns.split(",")]
    return await gradually({name: _exact(name, row[name]) for name in names} for row in found)


async def of_player(tx: Transaction, user_id: int, **columns: str) -> dict[str, Exported]:
    """The player's rows in each table that is named, with the columns given for it."""
    return {
        table: await rows(tx, wanted, f"{table} WHERE user_id = ?", user_id)
        for table, wanted in columns.items()
    }


def _exact(column: str, value: object) -> object:
    """Turns ids into text, as in Discord's own JSON: many readers round large numbers."""
    return str(value) if column.endswith("_id") and value is not None else value
