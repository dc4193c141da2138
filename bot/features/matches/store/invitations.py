"""The invitations that pinged someone and have had no answer, by a keyed hash of the pair."""

from bot.core.time import Instant
from bot.db.database import Transaction


async def unanswered(tx: Transaction, digest: str, since: Instant) -> int:
    sql = "SELECT COUNT(*) FROM invitations WHERE digest = ? AND sent_at > ?"
    invitations: int = await tx.value(sql, digest, since)
    return invitations


async def add(tx: Transaction, digest: str, match_id: int, now: Instant) -> None:
    sql = "INSERT INTO invitations (digest, match_id, sent_at) VALUES (?, ?, ?)"
    await tx.run(sql, digest, match_id, now)


async def mark_answered(tx: Transaction, digest: str) -> None:
    await tx.run("DELETE FROM invitations WHERE digest = ?", digest)
