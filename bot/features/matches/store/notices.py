"""The messages in which a match mentions its players, and the invitations that pinged."""

from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.matches.rules.notices import Occasion, Sent, Topic


async def of_match(tx: Transaction, match_id: int) -> dict[Topic, Sent]:
    rows = await tx.rows("SELECT * FROM notices WHERE match_id = ?", match_id)
    return {
        Topic(Occasion(row["occasion"]), row["number"]): Sent(
            row["message_id"], bool(row["removed"])
        )
        for row in rows
    }


async def put(tx: Transaction, match_id: int, topic: Topic, sent: Sent) -> None:
    """Stores nothing for a match that has been erased meanwhile."""
    await tx.run(
        """INSERT INTO notices (match_id, occasion, number, message_id, removed)
           SELECT match_id, CAST(? AS TEXT), CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BIGINT)
           FROM matches WHERE match_id = ? ON CONFLICT (match_id, occasion, number)
           DO UPDATE SET message_id = excluded.message_id, removed = excluded.removed""",
        *(*topic, *sent, match_id),
    )


async def unanswered(tx: Transaction, digest: str, since: Instant) -> int:
    sql = "SELECT COUNT(*) FROM invitations WHERE digest = ? AND sent_at > ?"
    invitations: int = await tx.value(sql, digest, since)
    return invitations


async def add_invitation(tx: Transaction, digest: str, match_id: int, now: Instant) -> None:
    sql = "INSERT INTO invitations (digest, match_id, sent_at) VALUES (?, ?, ?)"
    await tx.run(sql, digest, match_id, now)


async def answer_invitations(tx: Transaction, digest: str) -> None:
    await tx.run("DELETE FROM invitations WHERE digest = ?", digest)
