"""Messages that must go only once, and may already have."""

from bot.core.time import Instant
from bot.db.database import Transaction


async def find(tx: Transaction, nonce: str) -> tuple[int, Instant] | None:
    row = await tx.row("SELECT channel_id, tried_at FROM sends WHERE nonce = ?", nonce)
    return (row["channel_id"], row["tried_at"]) if row else None


async def put(
    tx: Transaction, nonce: str, channel_id: int, user_id: int | None, now: Instant
) -> None:
    """Keeps the time of the first try in a channel, since any try since may have got through."""
    await tx.run(
        """INSERT INTO sends (nonce, channel_id, user_id, tried_at) VALUES (?, ?, ?, ?)
           ON CONFLICT (nonce)
           DO UPDATE SET channel_id = excluded.channel_id, tried_at = excluded.tried_at
           WHERE sends.channel_id <> excluded.channel_id""",
        *(nonce, channel_id, user_id, now),
    )


async def is_stored(tx: Transaction, user_id: int) -> bool:
    """Whether the player that a DM's row would refer to is still there."""
    return bool(await tx.rows("SELECT 1 FROM players WHERE user_id = ?", user_id))
