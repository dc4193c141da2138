"""A released format's dump, and whether its rows are still there."""

from pathlib import Path
from typing import NamedTuple

from bot.db.engines import snapshot


class Dump(NamedTuple):
    format: int
    opened_at: str  # within a minute of its saving

    @property
    def sql(self):
        return (Path(__file__).parents[1] / f"format-{self.format}.sql").read_text("utf-8")


async def rows_in(database):
    async with snapshot(database) as tx:
        return {
            name: [
                {(column, row[column]) for column in columns}
                for row in await tx.rows(f"SELECT * FROM {name}")
            ]
            for name, columns in (await tx.tables()).items()
        }


def assert_kept(before, after):
    for table, rows in before.items():
        assert rows, table
        for row in rows:
            assert ("name", "version") in row or any(row <= kept for kept in after[table]), table
