"""The keyed hashes that outlast a player's deletion, so that deleting is no way to cheat."""

from bot.core.days import Day
from bot.db.database import Transaction


async def barred_from(tx: Transaction, user_id: int) -> list[int]:
    return await tx.column("SELECT guild_id FROM members WHERE user_id = ? AND barred = 1", user_id)


async def keep_bar(tx: Transaction, digest: str, guild_id: int) -> None:
    """Remembers, by a hash, that a player who is not stored is barred from a server's rankings."""
    sql = "INSERT INTO erased_bars (digest, guild_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, digest, guild_id)


async def take_bar(tx: Transaction, digest: str) -> bool:
    """Removes a kept bar, and says whether there was one."""
    return bool(await tx.rows("DELETE FROM erased_bars WHERE digest = ? RETURNING 1", digest))


async def keep_attempt(tx: Transaction, digest: str, day: Day) -> None:
    sql = "INSERT INTO erased_attempts (digest, day) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, digest, day)


async def had_attempt(tx: Transaction, digest: str) -> bool:
    """Whether the player had opened this lock before they deleted their data."""
    return bool(await tx.rows("SELECT 1 FROM erased_attempts WHERE digest = ?", digest))
