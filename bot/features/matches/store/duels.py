"""Finished duels between people, and the ratings that they move."""

from collections import Counter

from bot.core.days import Day
from bot.db.database import Transaction
from bot.features.leaderboards.rules.ratings import Outcome, Rating


async def rating(tx: Transaction, user_id: int, guild_id: int) -> Rating:
    row = await tx.row(
        "SELECT * FROM ratings WHERE user_id = ? AND guild_id = ?", user_id, guild_id
    )
    return Rating(row["mu"], row["sigma"], row["games"]) if row else Rating()


async def save_rating(tx: Transaction, user_id: int, guild_id: int, new: Rating) -> None:
    sql = """INSERT INTO ratings (user_id, guild_id, mu, sigma, games)
             VALUES (?, ?, ?, ?, ?) ON CONFLICT (user_id, guild_id)
             DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games"""
    await tx.run(sql, user_id, guild_id, new.mu, new.sigma, new.games)


async def add_result(
    tx: Transaction,
    guild_id: int,
    match_id: int,
    day: Day,
    sides: tuple[int, int],
    outcome: Outcome,
    rated: bool,
) -> None:
    """Stores one side's result. `sides` is that player, and then their opponent."""
    sql = """INSERT INTO duel_results (user_id, guild_id, match_id, opponent_id, day, outcome,
             rated) VALUES (?, ?, ?, ?, ?, ?, ?)"""
    await tx.run(sql, sides[0], guild_id, match_id, sides[1], day, outcome, rated)


async def rated_on(tx: Transaction, guild_id: int, day: Day, sides: tuple[int, int]) -> int:
    """How many rated duels a pair has had in a server on one day."""
    sql = """SELECT COUNT(*) FROM duel_results
             WHERE user_id = ? AND opponent_id = ? AND guild_id = ? AND day = ? AND rated = 1"""
    games: int = await tx.value(sql, *sides, guild_id, day)
    return games


async def record(
    tx: Transaction, user_id: int, guild_id: int, against: int | None = None
) -> Counter[Outcome]:
    """A player's wins, draws and losses in a server, in all or against one opponent."""
    rival = "" if against is None else f"AND opponent_id = {against:d}"
    sql = f"""SELECT outcome, COUNT(*) FROM duel_results
              WHERE user_id = ? AND guild_id = ? {rival} GROUP BY outcome"""
    return Counter({Outcome(row[0]): row[1] for row in await tx.rows(sql, user_id, guild_id)})


async def rated_duels(tx: Transaction, user_id: int, since: Day) -> list[tuple[int, Day, int, int]]:
    """How many rated duels a player has had, for each server, day and opponent."""
    rows = await tx.rows(
        """SELECT guild_id, day, opponent_id, COUNT(*) FROM duel_results WHERE user_id = ?
           AND day >= ? AND rated = 1 AND opponent_id IS NOT NULL GROUP BY 1, 2, 3""",
        user_id,
        since,
    )
    return [(row[0], row[1], row[2], row[3]) for row in rows]


async def keep_erased(tx: Transaction, digest: str, guild_id: int, day: Day, games: int) -> None:
    """Stores a pair's count of rated duels on one day, when either deletes their data."""
    sql = """INSERT INTO erased_duels (digest, guild_id, day, games) VALUES (?, ?, ?, ?)
             ON CONFLICT (digest) DO UPDATE SET games = erased_duels.games + excluded.games"""
    await tx.run(sql, digest, guild_id, day, games)


async def rated_before_erasure(tx: Transaction, digest: str) -> int:
    return await tx.value("SELECT games FROM erased_duels WHERE digest = ?", digest) or 0
