"""Stored puzzles. Each is kept whole, so that a change to the generator never changes one."""

from functools import lru_cache
from itertools import starmap

import orjson

from bot.db.database import Row, Transaction
from bot.features.locks.rules.puzzle import Clue, Puzzle, Tier


def from_row(row: Row) -> Puzzle:
    return from_columns(row["tier"], row["code"], row["clues"])


@lru_cache(64)  # every move on a daily reads the same one
def from_columns(tier: str, code: str, clues: str) -> Puzzle:
    return Puzzle(Tier(tier), code, tuple(starmap(Clue, orjson.loads(clues))))


def to_columns(puzzle: Puzzle) -> tuple[str, str, str]:
    clues = [(clue.guess, clue.placed, clue.misplaced) for clue in puzzle.clues]
    return puzzle.tier, puzzle.code, orjson.dumps(clues).decode()


async def find(tx: Transaction, puzzle_id: int) -> Puzzle | None:
    row = await tx.row("SELECT * FROM puzzles WHERE puzzle_id = ?", puzzle_id)
    return from_row(row) if row else None


async def add(tx: Transaction, puzzle_id: int, puzzle: Puzzle, mode: str) -> None:
    sql = "INSERT INTO puzzles (puzzle_id, kind, tier, code, clues) VALUES (?, ?, ?, ?, ?)"
    await tx.run(f"{sql} ON CONFLICT DO NOTHING", puzzle_id, mode, *to_columns(puzzle))
