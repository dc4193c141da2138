"""Dates that a player, or a whole server, may miss without breaking a streak."""

from collections.abc import Iterable

from bot.core.days import Day
from bot.db.database import Transaction


async def add(tx: Transaction, user_id: int, days: Iterable[Day]) -> None:
    sql = "INSERT INTO excused_days (user_id, day) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run_many(sql, [(user_id, day) for day in days])


async def days_of(tx: Transaction, user_id: int) -> set[Day]:
    return set(await tx.column("SELECT day FROM excused_days WHERE user_id = ?", user_id))


async def add_for_server(tx: Transaction, guild_id: int, days: Iterable[Day]) -> None:
    sql = "INSERT INTO excused_server_days (guild_id, day) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run_many(sql, [(guild_id, day) for day in days])


async def days_of_server(tx: Transaction, guild_id: int) -> set[Day]:
    return set(await tx.column("SELECT day FROM excused_server_days WHERE guild_id = ?", guild_id))
