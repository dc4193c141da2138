"""How results, wins, standings and podiums are exported and erased."""

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.days import live_days
from bot.db import exports
from bot.db.backlogs import Backlog, deleting
from bot.db.database import Transaction

_THEIRS = "WHERE user_id = ? AND leaderboard = ?"


async def export_results(tx: Transaction, user_id: int, leaderboard: str) -> exports.Exported:
    """A player's results on one leaderboard, for its game to export under a key of its own."""
    columns = "guild_id, day, reached_at, points, duration, tries, hints"
    return await exports.rows(tx, columns, f"results {_THEIRS}", user_id, leaderboard)


async def export_wins(
    tx: Transaction, user_id: int, leaderboard: str, id_name: str
) -> exports.Exported:
    """The same for wins. `id_name` is the key for the id of the game that was won."""
    columns = f"guild_id, game_id AS {id_name}, day, reached_at"
    return await exports.rows(tx, columns, f"wins {_THEIRS}", user_id, leaderboard)


async def _export(tx: Transaction, user_id: int) -> dict[str, object]:
    set_in = await tx.column("SELECT guild_id FROM servers WHERE champion_set_by = ?", user_id)
    tables = await exports.of_player(
        tx,
        user_id,
        standings="guild_id, board, span, score, reached_at, detail, expires_at",
        podium_places="guild_id, first_day, last_day, place, points, titled",
        crowns="guild_id, role_id, given_for",
    )
    return {**tables, "champion_roles_set_in": [str(guild_id) for guild_id in set_in]}


def _player_rows(app: App, user_id: int) -> list[Backlog]:
    live_from = live_days(app.now()).start
    return [
        deleting("standings", "user_id = ?", user_id),
        deleting("podium_places", "user_id = ?", user_id),
        deleting("results", "user_id = ? AND day < ?", user_id, live_from),
        deleting("wins", "user_id = ? AND day < ?", user_id, live_from),
    ]


def _leaderboard_rows(guild_id: int) -> list[Backlog]:
    tables = ("standings", "podium_places", "results", "wins")
    return [deleting(table, "guild_id = ?", guild_id) for table in tables]


def _server_rows(guild_id: int) -> list[Backlog]:
    return [deleting("podiums", "guild_id = ?", guild_id)]


DATA = StoredData[App](
    export=_export,
    player_rows=_player_rows,
    leaderboard_rows=_leaderboard_rows,
    server_rows=_server_rows,
)
