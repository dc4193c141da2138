"""Stored puzzles. Each is kept whole, so that a change to the generator never changes one."""

from functools import lru_cache

import orjson

from bot.db.database import Row, Transaction
from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.puzzle import VARIETIES, Clue, Puzzle, Tier


def from_row(row: Row) -> Puzzle:
    return from_columns(row["tier"], row["code"], row["clues"])


@lru_cache(64)  # every move on a daily reads the same one
def from_columns(variety: str, code: str, rows: str) -> Puzzle:
    """The column `tier` holds the tier or twist. In `clues`, any conditions follow the clues."""
    kind, stored = VARIETIES[variety], orjson.loads(rows)
    clues = tuple(Clue(*row) for row in stored if isinstance(row, list))
    if isinstance(kind, Tier):
        return Puzzle(kind, code, clues)
    conditions = tuple(map(Condition.from_json, stored[len(clues) :]))
    return Puzzle(Tier.HARD, code, clues, kind, conditions)


def to_columns(puzzle: Puzzle) -> tuple[str, str, str]:
    clues = [(clue.guess, clue.placed, clue.misplaced) for clue in puzzle.clues]
    rows = [*clues, *map(Condition.to_json, puzzle.conditions)]
    return puzzle.variety, puzzle.code, orjson.dumps(rows).decode()


async def find(tx: Transaction, puzzle_id: int) -> Puzzle | None:
    row = await tx.row("SELECT * FROM puzzles WHERE puzzle_id = ?", puzzle_id)
    return from_row(row) if row else None


async def add(tx: Transaction, puzzle_id: int, puzzle: Puzzle, mode: str) -> None:
    sql = "INSERT INTO puzzles (puzzle_id, kind, tier, code, clues) VALUES (?, ?, ?, ?, ?)"
    await tx.run(f"{sql} ON CONFLICT DO NOTHING", puzzle_id, mode, *to_columns(puzzle))
