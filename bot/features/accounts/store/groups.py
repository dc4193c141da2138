"""Who has played in each group: a place where the bot is not a member, known by its channel."""

from bot.core.time import MINUTE, Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import GroupMember
from bot.features.accounts.store import players


async def note_play(
    tx: Transaction, channel_id: int, user_id: int, name: str, now: Instant
) -> None:
    """Stores that they have played here. Most moves change nothing, and so write nothing."""
    await tx.run(
        """INSERT INTO group_members (user_id, channel_id, name, joined_at, played_at)
           VALUES (?, ?, ?, ?, ?) ON CONFLICT (user_id, channel_id)
           DO UPDATE SET name = excluded.name, played_at = excluded.played_at
           WHERE group_members.name <> excluded.name OR group_members.played_at < ?""",
        user_id,
        channel_id,
        name,
        now,
        now,
        now - MINUTE,
    )


async def name_in(tx: Transaction, channel_id: int, user_id: int) -> str | None:
    """Their name in this group, if they have played there."""
    sql = "SELECT name FROM group_members WHERE user_id = ? AND channel_id = ?"
    name: str | None = await tx.value(sql, user_id, channel_id)
    return name


async def listed(tx: Transaction, channel_id: int, most: int) -> list[GroupMember]:
    """Those who have played here most recently, less the hidden."""
    rows = await tx.rows(
        f"""SELECT {", ".join(players.COLUMNS)}, name, joined_at
           FROM group_members JOIN players USING (user_id)
           WHERE channel_id = ? AND hidden = 0 ORDER BY played_at DESC, user_id LIMIT ?""",
        channel_id,
        most,
    )
    return [GroupMember(players.from_row(row), row["name"], row["joined_at"]) for row in rows]
