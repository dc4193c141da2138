"""Erasing a player, and the keyed hashes that stop erasure being a way to cheat."""

from bot.core.days import Day
from bot.db.database import Transaction


async def barred_from(tx: Transaction, user_id: int) -> list[int]:
    return await tx.column("SELECT guild_id FROM members WHERE user_id = ? AND barred = 1", user_id)


async def keep_bar(tx: Transaction, digest: str, guild_id: int) -> None:
    sql = "INSERT INTO erased_bars (digest, guild_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, digest, guild_id)


async def take_bar(tx: Transaction, digest: str) -> bool:
    return bool(await tx.rows("DELETE FROM erased_bars WHERE digest = ? RETURNING 1", digest))


async def keep_attempt(tx: Transaction, digest: str, day: Day) -> None:
    sql = "INSERT INTO erased_attempts (digest, day) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, digest, day)


async def had_attempt(tx: Transaction, digest: str) -> bool:
    return bool(await tx.rows("SELECT 1 FROM erased_attempts WHERE digest = ?", digest))


async def rated_duels(tx: Transaction, user_id: int, since: Day) -> list[tuple[int, Day, int, int]]:
    """Each server, day and opponent, with how many."""
    rows = await tx.rows(
        """SELECT guild_id, day, opponent_id, COUNT(*) FROM duel_results WHERE user_id = ?
           AND day >= ? AND rated = 1 AND opponent_id IS NOT NULL GROUP BY 1, 2, 3""",
        *(user_id, since),
    )
    return [(row[0], row[1], row[2], row[3]) for row in rows]


async def keep_duels(tx: Transaction, digest: str, guild_id: int, day: Day, games: int) -> None:
    await tx.run(
        """INSERT INTO erased_duels (digest, guild_id, day, games) VALUES (?, ?, ?, ?)
           ON CONFLICT (digest) DO UPDATE SET games = erased_duels.games + excluded.games""",
        *(digest, guild_id, day, games),
    )


async def duels_had(tx: Transaction, digest: str) -> int:
    return await tx.value("SELECT games FROM erased_duels WHERE digest = ?", digest) or 0
