"""Rows as they appear in a player's export."""

import asyncio
from collections.abc import Sequence

from bot.db.database import Row, Transaction

Exported = list[dict[str, object]]


async def rows(tx: Transaction, columns: str, source: str, *args: object) -> Exported:
    """The rows of `SELECT columns FROM source`. There may be many, so a thread converts them."""
    found = await tx.rows(f"SELECT {columns} FROM {source}", *args)
    names = [column.split()[-1] for column in columns.split(",")]
    return await asyncio.to_thread(_named, names, found)


async def of_player(tx: Transaction, user_id: int, **columns: str) -> dict[str, Exported]:
    """The player's rows in each table that is named, with the columns given for it."""
    return {
        table: await rows(tx, wanted, f"{table} WHERE user_id = ?", user_id)
        for table, wanted in columns.items()
    }


def _named(names: Sequence[str], found: Sequence[Row]) -> Exported:
    return [{name: _exact(name, row[name]) for name in names} for row in found]


def _exact(column: str, value: object) -> object:
    """Turns ids into text, as in Discord's own JSON: many readers round large numbers."""
    return str(value) if column.endswith("_id") and value is not None else value
