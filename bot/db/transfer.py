"""Copies every row from one database to another, of either kind, and proves that it did."""

from collections.abc import Callable
from hashlib import blake2b

from bot.core.problem import Problem
from bot.db import schema
from bot.db.database import Transaction

Progress = Callable[[int], object]  # called with the number of rows copied so far


async def transfer(
    source: Transaction, target: Transaction, version: int, progress: Progress | None = None
) -> int:
    """Fills an empty target, checks it by reading it back, and returns the number of rows."""
    await schema.migrate(target, 0, version)
    tables, expected = await source.tables(), await target.tables()
    if odd := [name for name in tables | expected if tables.get(name) != expected.get(name)]:
        raise Problem(f"The table {odd[0]} is not as Codebreaker makes it, so nothing was copied.")
    rows = 0
    async with target.foreign_keys_deferred():
        for table, columns in tables.items():
            select = f'SELECT * FROM "{table}"'
            names, marks = ", ".join(f'"{c}"' for c in columns), ", ".join("?" * len(columns))
            insert = f'INSERT INTO "{table}" ({names}) VALUES ({marks})'
            await target.run(f'DELETE FROM "{table}"')  # whatever the migrations put there
            difference = 0
            async for batch in source.scan(select):
                await target.run_many(insert, batch)
                difference += _checksum(batch)
                rows += len(batch)
                if progress:
                    progress(rows)
            async for batch in target.scan(select):
                difference -= _checksum(batch)
            if difference:
                raise Problem(f"The table {table} read back differently, so nothing was copied.")
    return rows


def _checksum(batch: list[tuple[object, ...]]) -> int:
    """A checksum that ignores order, since the two databases return rows in different orders."""
    return sum(int.from_bytes(blake2b(repr(r).encode(), digest_size=16).digest()) for r in batch)
