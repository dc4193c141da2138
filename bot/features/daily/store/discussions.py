"""Each server's private thread for each lock."""

from bot.db.database import Transaction


async def find(tx: Transaction, guild_id: int, puzzle_id: int) -> int | None:
    sql = "SELECT thread_id FROM discussions WHERE guild_id = ? AND puzzle_id = ?"
    thread_id: int | None = await tx.value(sql, guild_id, puzzle_id)
    return thread_id


async def put(tx: Transaction, guild_id: int, puzzle_id: int, thread_id: int) -> None:
    sql = """INSERT INTO discussions (guild_id, puzzle_id, thread_id) VALUES (?, ?, ?)
             ON CONFLICT (guild_id, puzzle_id) DO UPDATE SET thread_id = excluded.thread_id"""
    await tx.run(sql, guild_id, puzzle_id, thread_id)
