"""Players, and their membership of servers."""

from msgspec import convert
from msgspec.structs import astuple

from bot.db.database import Row, Transaction
from bot.features.accounts.rules.players import Member, Player

# Every other field of `Player` has a column of its own name.
_RENAMED = {"zone_name": "zone", "chosen_theme": "theme", "chosen_language": "language"}
_FIELDS = Player.__struct_fields__
COLUMNS = [_RENAMED.get(name, name) for name in _FIELDS]
_SAVE = f"""INSERT INTO players ({", ".join(COLUMNS)}) VALUES ({", ".join("?" * len(COLUMNS))})
            ON CONFLICT (user_id) DO UPDATE SET
            {", ".join(f"{column} = excluded.{column}" for column in COLUMNS[1:])}"""
_FIND = f"""SELECT p.{", p.".join(COLUMNS)}, m.name, m.played_at, m.barred, m.left_at
            FROM players p LEFT JOIN members m ON m.user_id = p.user_id AND m.guild_id = ?
            WHERE p.user_id = ?"""


async def find(
    tx: Transaction, user_id: int, guild_id: int | None = None
) -> tuple[Player | None, Member | None]:
    if (row := await tx.row(_FIND, guild_id, user_id)) is None:
        return None, None
    name, played_at, barred, left_at = row[len(COLUMNS) :]
    return from_row(row), None if name is None else Member(name, played_at, bool(barred), left_at)


async def load(tx: Transaction, user_id: int) -> Player:
    """The stored player, or the defaults for someone who has stored nothing."""
    player, _ = await find(tx, user_id)
    return player or Player(user_id)


async def chosen_languages(tx: Transaction) -> dict[int, str]:
    rows = await tx.rows("SELECT user_id, language FROM players WHERE language IS NOT NULL")
    return {row[0]: row[1] for row in rows}


def from_row(row: Row) -> Player:
    """The player in a row that begins with `COLUMNS`."""
    return convert(dict(zip(_FIELDS, row, strict=False)), Player, strict=False)


async def save(tx: Transaction, player: Player) -> None:
    """Stores a player, and copies `hidden` to their rows in `members`."""
    await tx.run(_SAVE, *astuple(player))
    sql = "UPDATE members SET hidden = ? WHERE user_id = ? AND hidden <> ?"
    await tx.run(sql, player.hidden, player.user_id, player.hidden)


async def count_solve(tx: Transaction, user_id: int) -> None:
    await tx.run("UPDATE players SET first_solves = first_solves + 1 WHERE user_id = ?", user_id)


async def yet_to_follow(tx: Transaction, guild_id: int, zone: str, most: int) -> list[int]:
    """Who must be given a server's zone: its followers, and its members who follow none."""
    return await tx.column(
        """SELECT user_id FROM players WHERE zone_guild_id = ? AND COALESCE(zone, '') <> ?
           UNION ALL SELECT user_id FROM members JOIN players USING (user_id)
           WHERE guild_id = ? AND left_at IS NULL AND zone_chosen = 0
           AND COALESCE(zone_guild_id, 0) = 0 LIMIT ?""",
        guild_id,
        zone,
        guild_id,
        most,
    )


async def save_member(tx: Transaction, user_id: int, guild_id: int, member: Member) -> None:
    await tx.run(
        """INSERT INTO members (user_id, guild_id, name, played_at, barred, left_at, hidden)
           VALUES (?, ?, ?, ?, ?, ?, (SELECT hidden FROM players WHERE user_id = ?))
           ON CONFLICT (user_id, guild_id) DO UPDATE SET
           name = excluded.name, played_at = excluded.played_at, barred = excluded.barred,
           left_at = excluded.left_at""",
        user_id,
        guild_id,
        member.name,
        member.played_at,
        member.barred,
        member.left_at,
        user_id,
    )
