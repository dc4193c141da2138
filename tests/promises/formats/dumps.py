"""A released format's dump, and whether its rows are still there."""

from pathlib import Path
from typing import NamedTuple

from bot.db.engines import snapshot

DERIVED = {"tallies"}  # dropped, as they only counted the rows of other tables
MERGED = {
    "results": ("results", "daily"),
    "hard_results": ("results", "hard"),
    "round_wins": ("wins", "rounds"),
    "rush_wins": ("wins", "rushes"),
}
# What Discord showed, which is kept in `messages`. test_messages_carried_over.py follows it there.
MOVED = {
    "notices": {"match_id", "occasion", "number", "message_id", "removed"},
    "matches": {"result_id", "deadline"},
    "posts": {"drawn_at", "classic", "pictured"},
    "rushes": {"card_shows", "card_drawn_at", "result_id", "result_shows"},
}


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


def as_merged(table, row):
    """The table that holds an old row today, and what it holds of it."""
    row = {(column, value) for column, value in row if column not in MOVED.get(table, ())}
    if table == "notices":
        return "messages", row
    if table not in MERGED:
        return table, row
    merged, leaderboard = MERGED[table]
    renamed = {"match_id": "game_id", "rush_id": "game_id"}
    row = {(renamed.get(column, column), value) for column, value in row}
    return merged, row if "leaderboard" in dict(row) else row | {("leaderboard", leaderboard)}


def assert_kept(before, after):
    for old_table, rows in before.items():
        assert rows, old_table
        for old_row in () if old_table in DERIVED else rows:
            table, row = as_merged(old_table, old_row)
            assert ("name", "version") in row or any(row <= kept for kept in after[table]), table
