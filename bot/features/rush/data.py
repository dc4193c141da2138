"""How rushes and players' runs in them are exported and erased."""

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.time import Instant
from bot.db import backlogs, exports
from bot.db.backlogs import Backlog, deleting, unlinking
from bot.db.database import Transaction
from bot.features.leaderboards.data import export_wins
from bot.features.locks.data import erasing_locks, erasing_own_locks
from bot.features.rush.rules.event import LOCKS_KEPT
from bot.features.rush.rules.run import RUSH

_ROWS_PER_SOLO_RUSH = 40
_SOLO = "host_id = ? AND guild_id IS NULL"


async def _export(tx: Transaction, user_id: int) -> dict[str, exports.Exported]:
    played = await exports.of_player(
        tx,
        user_id,
        runs="rush_id, joined_at, number, score, reached_at, wait_until, place",
        run_locks="rush_id, number",
    )
    columns = "rush_id, guild_id, channel_id, minutes, opened_at, starts_at"
    return {
        **played,
        "rush_wins": await export_wins(tx, user_id, "rushes", "rush_id"),
        "rushes_started": await exports.rows(tx, columns, "rushes WHERE host_id = ?", user_id),
    }


def _player_rows(_: App, user_id: int) -> list[Backlog]:
    lock_is_over = """NOT EXISTS (
        SELECT 1 FROM run_locks l JOIN rushes USING (rush_id)
        WHERE l.puzzle_id = attempts.puzzle_id AND ended_at IS NULL
    )"""
    run_is_over = """EXISTS (
        SELECT 1 FROM rushes r WHERE r.rush_id = runs.rush_id AND ended_at IS NOT NULL
    )"""
    return [
        erasing_own_locks(user_id, RUSH, lock_is_over),
        deleting(
            "rushes", f"{_SOLO} AND ended_at IS NOT NULL", user_id, weight=_ROWS_PER_SOLO_RUSH
        ),
        unlinking("rushes", "host_id", user_id, "guild_id IS NOT NULL AND ended_at IS NOT NULL"),
        deleting("runs", f"user_id = ? AND {run_is_over}", user_id),
    ]


async def _finish_deletion(_: App, tx: Transaction, user_id: int) -> None:
    await backlogs.clear(tx, erasing_own_locks(user_id, RUSH))
    await tx.run(f"DELETE FROM rushes WHERE {_SOLO}", user_id)


def _server_rows(guild_id: int) -> list[Backlog]:
    """Its rushes. The locks that players were given in them are left to expire."""
    in_its_rushes = "rush_id IN (SELECT rush_id FROM rushes WHERE guild_id = ?)"
    tables = ("run_locks", "runs", "rush_locks")
    return [
        *(deleting(table, in_its_rushes, guild_id) for table in tables),
        deleting("rushes", "guild_id = ?", guild_id),
    ]


def _expired_rows(now: Instant) -> list[Backlog]:
    """The locks of rushes that ended long ago. The scores stay."""
    is_old = """EXISTS (
        SELECT 1 FROM rushes r WHERE r.rush_id = rush_locks.rush_id AND ended_at < ?
    )"""
    unused = """SELECT puzzle_id FROM puzzles WHERE kind = 'rush' AND NOT EXISTS (
        SELECT 1 FROM run_locks l JOIN rushes USING (rush_id)
        WHERE l.puzzle_id = puzzles.puzzle_id AND (ended_at IS NULL OR ended_at >= ?)
    )"""
    ended_before = now - LOCKS_KEPT
    return [deleting("rush_locks", is_old, ended_before), erasing_locks(unused, ended_before)]


DATA = StoredData[App](
    export=_export,
    player_rows=_player_rows,
    finish_deletion=_finish_deletion,
    server_rows=_server_rows,
    expired_rows=_expired_rows,
)
