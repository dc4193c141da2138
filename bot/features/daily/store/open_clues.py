"""Which dailies have their clues shown on the post."""

from bot.core.days import Day
from bot.db.database import Transaction


async def find(tx: Transaction, day: Day) -> bool | None:
    """Whether this date's clues are shown, or None if that is yet to be decided."""
    is_open = await tx.value("SELECT open_clues FROM puzzles WHERE puzzle_id = ?", day)
    return None if is_open is None else bool(is_open)


async def put(tx: Transaction, day: Day, is_open: bool) -> None:
    await tx.run("UPDATE puzzles SET open_clues = ? WHERE puzzle_id = ?", is_open, day)


async def any_between(tx: Transaction, first: Day, last: Day) -> bool:
    sql = "SELECT 1 FROM puzzles WHERE open_clues = 1 AND puzzle_id BETWEEN ? AND ? LIMIT 1"
    return bool(await tx.value(sql, first, last))
