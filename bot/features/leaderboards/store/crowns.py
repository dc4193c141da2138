"""Who was given the champion's role. It is stored, as the bot cannot list a role's members."""

from bot.core.days import Day
from bot.db.database import Transaction
from bot.features.leaderboards.rules.podiums import Crown


async def given(tx: Transaction, guild_id: int) -> dict[Crown, Day | None]:
    """Each role given, with the last day of the week won, or None until Discord confirms it."""
    rows = await tx.rows("SELECT * FROM crowns WHERE guild_id = ?", guild_id)
    return {Crown(row["role_id"], row["user_id"]): row["given_for"] for row in rows}


async def roles_of(tx: Transaction, guild_id: int, user_id: int) -> list[int]:
    sql = "SELECT role_id FROM crowns WHERE guild_id = ? AND user_id = ? AND given_for IS NOT NULL"
    return await tx.column(sql, guild_id, user_id)


async def put(tx: Transaction, guild_id: int, crown: Crown, given_for: Day | None) -> None:
    sql = """INSERT INTO crowns (guild_id, role_id, user_id, given_for) VALUES (?, ?, ?, ?)
             ON CONFLICT (guild_id, role_id, user_id)
             DO UPDATE SET given_for = excluded.given_for"""
    await tx.run(sql, guild_id, *crown, given_for)


async def remove(tx: Transaction, guild_id: int, crown: Crown) -> None:
    sql = "DELETE FROM crowns WHERE guild_id = ? AND role_id = ? AND user_id = ?"
    await tx.run(sql, guild_id, *crown)
