"""A player's rows, as they are stored."""

import asyncio
from collections.abc import Sequence

from bot.db.database import Row, Transaction
from bot.features.accounts.store import players

# Opponents' ids are left out: they are the opponents' data.
_COLUMNS = {
    "players": ", ".join(players.COLUMNS[1:]),
    "members": "guild_id, name, played_at, barred, left_at, asked_at, doubted_at, hidden",
    "excused_days": "day",
    "results": "guild_id, day, reached_at, points, duration, tries, hints",
    "hard_results": "guild_id, day, reached_at, points, duration, tries, hints",
    "round_wins": "guild_id, match_id, day, reached_at",
    "rush_wins": "guild_id, rush_id, day, reached_at",
    "runs": "rush_id, joined_at, number, score, reached_at, wait_until, place",
    "run_locks": "rush_id, number",
    "duel_results": "guild_id, match_id, day, outcome, rated",
    "ratings": "guild_id, mu, sigma, games",
    "standings": "guild_id, board, span, score, reached_at, detail, expires_at",
    "podium_places": "guild_id, first_day, last_day, place, points, titled",
    "crowns": "guild_id, role_id, given_for",
    "sends": "channel_id, tried_at",
    "message_names": "guild_id, channel_id, message_id, drawn_at",
}
# The export lists each leaderboard's results or wins under a key of its own.
_SOURCES = {
    "message_names": "message_names JOIN messages USING (key)",
    "results": "(SELECT * FROM results WHERE leaderboard = 'daily') own",
    "hard_results": "(SELECT * FROM results WHERE leaderboard = 'hard') own",
    "round_wins": "(SELECT *, game_id AS match_id FROM wins WHERE leaderboard = 'rounds') own",
    "rush_wins": "(SELECT *, game_id AS rush_id FROM wins WHERE leaderboard = 'rushes') own",
}


async def rows_of(tx: Transaction, user_id: int) -> dict[str, list[dict[str, object]]]:
    tables = {}
    for table, columns in _COLUMNS.items():
        source = _SOURCES.get(table, table)
        rows = await tx.rows(f"SELECT {columns} FROM {source} WHERE user_id = ?", user_id)
        tables[table] = await asyncio.to_thread(_named, columns.split(", "), rows)
    return tables


async def champion_roles_set_by(tx: Transaction, user_id: int) -> list[str]:
    """The servers."""
    sql = "SELECT guild_id FROM servers WHERE champion_set_by = ?"
    return [str(guild_id) for guild_id in await tx.column(sql, user_id)]


async def rushes_started_by(tx: Transaction, user_id: int) -> list[dict[str, object]]:
    names = ("rush_id", "guild_id", "channel_id", "minutes", "opened_at", "starts_at")
    rows = await tx.rows(f"SELECT {', '.join(names)} FROM rushes WHERE host_id = ?", user_id)
    return _named(names, rows)


def _named(names: Sequence[str], rows: Sequence[Row]) -> list[dict[str, object]]:
    return [{name: _exact(name, row[name]) for name in names} for row in rows]


def _exact(column: str, value: object) -> object:
    """Ids are text, as in Discord's own JSON: many readers round large numbers."""
    return str(value) if column.endswith("_id") and value is not None else value
