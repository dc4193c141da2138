"""How the daily and hard locks, their posts and their threads are exported and erased."""

from itertools import product

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.days import live_days
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import exports, jobs
from bot.db.backlogs import Backlog, deleting
from bot.db.database import Transaction
from bot.features.accounts.store import erasure
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.leaderboards.data import export_results
from bot.features.locks.store import attempts


async def _export(tx: Transaction, user_id: int) -> dict[str, exports.Exported]:
    return {
        **await exports.of_player(
            tx, user_id, excused_days="day", honours="guild_id, day, feat, size"
        ),
        "results": await export_results(tx, user_id, "daily"),
        "hard_results": await export_results(tx, user_id, "hard"),
    }


def _player_rows(app: App, user_id: int) -> list[Backlog]:
    """Attempts that could still be on time are left for `_finish_deletion` to see."""
    live_from = live_days(app.now()).start
    past = "user_id = ? AND puzzle_id >= ? AND puzzle_id < ?"
    return [
        *(deleting("attempts", past, user_id, k.id_of(0), k.id_of(live_from)) for k in DatedLock),
        deleting("excused_days", "user_id = ?", user_id),
    ]


async def _finish_deletion(app: App, tx: Transaction, user_id: int) -> None:
    """Keeps a hash of each attempt that could still be on time, and cancels the player's jobs.

    The hash stops a player from deleting their data to get a second ranked try.
    """
    for day, kind in product(live_days(app.now()), DatedLock):
        if await attempts.find(tx, user_id, puzzle_id := kind.id_of(day)):
            await erasure.keep_attempt(tx, app.digest("attempt", puzzle_id, user_id), day)
    for job in (JobKind.REMINDER, JobKind.STREAK):
        await jobs.take(tx, job, user_id)


def _server_rows(guild_id: int) -> list[Backlog]:
    return [deleting(table, "guild_id = ?", guild_id) for table in ("posts", "discussions")]


def _expired_rows(now: Instant) -> list[Backlog]:
    return [deleting("erased_attempts", "day < ?", live_days(now).start)]


DATA = StoredData[App](
    export=_export,
    player_rows=_player_rows,
    finish_deletion=_finish_deletion,
    server_rows=_server_rows,
    expired_rows=_expired_rows,
)
