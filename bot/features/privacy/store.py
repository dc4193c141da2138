"""Finds the players or servers that an entry of the journal may be about."""

from bot.db.database import Transaction
from bot.db.journal import Deed


async def candidates(tx: Transaction, deed: Deed, guild_id: int | None) -> list[int]:
    if deed is Deed.ERASE_SERVER:
        return await tx.column("SELECT guild_id FROM servers")
    if guild_id is None:
        return await tx.column("SELECT user_id FROM players")
    return await tx.column(
        """SELECT user_id FROM members WHERE guild_id = ?
           UNION SELECT user_id FROM crowns WHERE guild_id = ?""",
        guild_id,
        guild_id,
    )
