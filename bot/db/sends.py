"""The tries at messages that must be sent only once."""

from bot.core.time import Instant
from bot.db.database import Transaction


async def find(tx: Transaction, nonce: str) -> tuple[int, Instant] | None:
    row = await tx.row("SELECT channel_id, tried_at FROM sends WHERE nonce = ?", nonce)
    return (row["channel_id"], row["tried_at"]) if row else None


async def put(
    tx: Transaction, nonce: str, channel_id: int, user_id: int | None, now: Instant
) -> None:
    """Records a try. The first time in a channel is kept, as any later try may have got there."""
    await tx.run(
        """INSERT INTO sends (nonce, channel_id, user_id, tried_at) VALUES (?, ?, ?, ?)
           ON CONFLICT (nonce)
           DO UPDATE SET channel_id = excluded.channel_id, tried_at = excluded.tried_at
           WHERE sends.channel_id <> excluded.channel_id""",
        nonce,
        channel_id,
        user_id,
        now,
    )


async def has_player(tx: Transaction, user_id: int) -> bool:
    """Whether a player is stored, as they must be for a DM's row to refer to them."""
    return bool(await tx.rows("SELECT 1 FROM players WHERE user_id = ?", user_id))
