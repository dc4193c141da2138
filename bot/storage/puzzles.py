"""Puzzles are stored whole, so that a change to the generator never changes one."""

import json

from bot.rules.lock.puzzle import Clue, Puzzle, Tier
from bot.storage.database import Row, Transaction


def from_row(row: Row) -> Puzzle:
    clues = tuple(Clue(*clue) for clue in json.loads(row["clues"]))
    return Puzzle(Tier(row["tier"]), row["code"], clues)


async def find(tx: Transaction, puzzle_id: int) -> Puzzle | None:
    row = await tx.row("SELECT * FROM puzzles WHERE puzzle_id = ?", puzzle_id)
    return from_row(row) if row else None


async def add(tx: Transaction, puzzle_id: int, puzzle: Puzzle) -> None:
    clues = json.dumps([(clue.guess, clue.placed, clue.misplaced) for clue in puzzle.clues])
    sql = "INSERT INTO puzzles VALUES (?, ?, ?, ?)"
    await tx.run(sql, puzzle_id, puzzle.tier, puzzle.code, clues)
