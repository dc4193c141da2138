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
    select = f"SELECT {', '.join(KEYS[table])} FROM {table} WHERE {where}"
    return of(select, args, f"DELETE FROM {table} WHERE {_one(KEYS[table])}", weight=weight)


def unlinking(table: str, column: str, value: int, where: str = "TRUE", *args: object) -> Backlog:
    """Sets a column to NULL wherever it has this value."""
    key = (*KEYS[table], column)
    select = f"SELECT {', '.join(key)} FROM {table} WHERE {column} = ? AND {where}"
    return of(select, (value, *args), f"UPDATE {table} SET {column} = NULL WHERE {_one(key)}")


def _one(key: Sequence[str]) -> str:
    return " AND ".join(f"{column} = ?" for column in key)


_OF_A_MEMBER = ("user_id", "guild_id")
# Each table's primary key.
KEYS = {
    "attempts": ("user_id", "puzzle_id"),
    "discussions": ("guild_id", "puzzle_id"),
    "duel_results": (*_OF_A_MEMBER, "match_id"),
    "erased_attempts": ("digest",),
    "erased_bars": ("digest",),
    "erased_duels": ("digest",),
    "excused_days": ("user_id", "day"),
    "invitations": ("digest", "match_id"),
    "jobs": ("kind", "subject"),
    "journal": ("who", "detail"),
    "matches": ("match_id",),
    "members": _OF_A_MEMBER,
    "players": ("user_id",),
    "podium_places": ("guild_id", "last_day", "first_day", "user_id"),
    "podiums": ("guild_id", "last_day", "first_day"),
    "posts": ("guild_id", "day"),
    "ratings": _OF_A_MEMBER,
    "results": (*_OF_A_MEMBER, "leaderboard", "day"),
    "run_locks": ("puzzle_id",),
    "runs": ("rush_id", "user_id"),
    "rush_locks": ("rush_id", "number"),
    "rushes": ("rush_id",),
    "sends": ("nonce",),
    "standings": (*_OF_A_MEMBER, "board", "span"),
    "wins": (*_OF_A_MEMBER, "leaderboard", "game_id"),
}
