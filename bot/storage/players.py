"""Players, and their membership of servers."""

from dataclasses import astuple

from bot.rules.players import Member, Player
from bot.rules.themes import Theme
from bot.rules.time import Instant
from bot.storage.database import Row, Transaction

# In the order of `Player`'s fields.
COLUMNS = (
    *("user_id", "zone", "zone_changed_at", "theme", "hidden", "reminder_hour", "reminder_set_at"),
    *("reminded_day", "dm_channel_id", "dms_closed", "zone_chosen", "zone_guild_id"),
    *("zone_accepted", "wheels", "mentions", "language", "locale"),
)
_SAVE = f"""INSERT INTO players ({", ".join(COLUMNS)}) VALUES ({", ".join("?" * len(COLUMNS))})
            ON CONFLICT (user_id) DO UPDATE SET
            {", ".join(f"{column} = excluded.{column}" for column in COLUMNS[1:])}"""


async def find(
    tx: Transaction, user_id: int, guild_id: int | None = None
) -> tuple[Player | None, Member | None]:
    row = await tx.row(
        """SELECT p.*, m.name, m.played_at, m.barred, m.left_at FROM players p
           LEFT JOIN members m ON m.user_id = p.user_id AND m.guild_id = ? WHERE p.user_id = ?""",
        *(guild_id, user_id),
    )
    if row is None:
        return None, None
    if row["name"] is None:
        return _player(row), None
    return _player(row), Member(row["name"], row["played_at"], bool(row["barred"]), row["left_at"])


async def load(tx: Transaction, user_id: int) -> Player:
    """The defaults, for someone who has stored nothing."""
    player, _ = await find(tx, user_id)
    return player or Player(user_id)


async def language_of(tx: Transaction, user_id: int) -> str | None:
    chosen: str | None = await tx.value("SELECT language FROM players WHERE user_id = ?", user_id)
    return chosen


def _player(row: Row) -> Player:
    return Player(
        row["user_id"],
        row["zone"],
        row["zone_changed_at"],
        row["theme"] and Theme(row["theme"]),
        bool(row["hidden"]),
        row["reminder_hour"],
        row["reminder_set_at"],
        row["reminded_day"],
        row["dm_channel_id"],
        bool(row["dms_closed"]),
        bool(row["zone_chosen"]),
        row["zone_guild_id"],
        bool(row["zone_accepted"]),
        bool(row["wheels"]),
        bool(row["mentions"]),
        row["language"],
        row["locale"],
    )


async def save(tx: Transaction, player: Player) -> None:
    await tx.run(_SAVE, *astuple(player))
    behind = "user_id = ? AND hidden <> ?"
    args = player.user_id, player.hidden
    if await tx.rows(f"SELECT 1 FROM members WHERE {behind}", *args):  # cheaper than an UPDATE
        await tx.run(f"UPDATE members SET hidden = ? WHERE {behind}", player.hidden, *args)


async def adopt(tx: Transaction, guild_id: int) -> None:
    """Has its members follow its zone, unless they have chosen one or follow another."""
    await tx.run(
        """UPDATE players SET zone_guild_id = ? WHERE zone_chosen = 0 AND zone_guild_id IS NULL
           AND user_id IN (SELECT user_id FROM members WHERE guild_id = ? AND left_at IS NULL)""",
        *(guild_id, guild_id),
    )


async def lagging(tx: Transaction, guild_id: int, zone: str, most: int) -> list[Player]:
    """Those who follow this server's zone, and have yet to be moved to it."""
    sql = "SELECT * FROM players WHERE zone_guild_id = ? AND COALESCE(zone, '') <> ? LIMIT ?"
    return [_player(row) for row in await tx.rows(sql, guild_id, zone, most)]


async def save_member(tx: Transaction, user_id: int, guild_id: int, member: Member) -> None:
    hidden = await tx.value("SELECT hidden FROM players WHERE user_id = ?", user_id) or 0
    await tx.run(
        """INSERT INTO members (user_id, guild_id, name, played_at, barred, left_at, hidden)
           VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, guild_id) DO UPDATE SET
           name = excluded.name, played_at = excluded.played_at, barred = excluded.barred,
           left_at = excluded.left_at""",
        *(user_id, guild_id, member.name, member.played_at, member.barred, member.left_at, hidden),
    )


async def servers_played_in(tx: Transaction, user_id: int, since: Instant) -> list[int]:
    return await tx.column(
        """SELECT guild_id FROM members JOIN servers USING (guild_id)
           WHERE user_id = ? AND played_at >= ? AND removed_at IS NULL""",
        *(user_id, since),
    )
