"""Who has won a thread's races."""

from collections import Counter

from bot.db.database import Transaction
from bot.features.matches.rules.setup import ROUNDS


async def wins_in_thread(tx: Transaction, thread_id: int) -> Counter[int]:
    sql = """SELECT user_id FROM wins JOIN matches ON match_id = game_id
             WHERE thread_id = ? AND leaderboard = ?"""
    return Counter(await tx.column(sql, thread_id, ROUNDS))
