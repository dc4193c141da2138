"""Puzzles are stored whole, so that a change to the generator never changes one."""

from functools import lru_cache
from itertools import starmap

import orjson

from bot.core.days import Day
from bot.db.database import Row, Transaction
from bot.features.locks.rules.puzzle import Clue, Puzzle, Tier


def from_row(row: Row) -> Puzzle:
    return restored(row["tier"], row["code"], row["clues"])


@lru_cache(64)  # every move on a daily reads the same one
def restored(tier: str, code: str, clues: str) -> Puzzle:
    return Puzzle(Tier(tier), code, tuple(starmap(Clue, orjson.loads(clues))))


def stored(puzzle: Puzzle) -> tuple[str, str, str]:
    clues = [(clue.guess, clue.placed, clue.misplaced) for clue in puzzle.clues]
    return puzzle.tier, puzzle.code, orjson.dumps(clues).decode()


async def find(tx: Transaction, puzzle_id: int) -> Puzzle | None:
    row = await tx.row("SELECT * FROM puzzles WHERE puzzle_id = ?", puzzle_id)
    return from_row(row) if row else None


async def has_open_clues(tx: Transaction, day: Day) -> bool | None:
    """None if that is yet to be decided."""
    is_open = await tx.value("SELECT open_clues FROM puzzles WHERE puzzle_id = ?", day)
    return None if is_open is None else bool(is_open)


async def set_open_clues(tx: Transaction, day: Day, is_open: bool) -> None:
    await tx.run("UPDATE puzzles SET open_clues = ? WHERE puzzle_id = ?", is_open, day)


async def any_open_clues(tx: Transaction, first: Day, last: Day) -> bool:
    sql = "SELECT 1 FROM puzzles WHERE open_clues = 1 AND puzzle_id BETWEEN ? AND ? LIMIT 1"
    return bool(await tx.value(sql, first, last))


async def add(tx: Transaction, puzzle_id: int, puzzle: Puzzle, mode: str) -> None:
    sql = "INSERT INTO puzzles (puzzle_id, kind, tier, code, clues) VALUES (?, ?, ?, ?, ?)"
    await tx.run(f"{sql} ON CONFLICT DO NOTHING", puzzle_id, mode, *stored(puzzle))
