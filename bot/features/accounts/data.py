"""How players and their memberships are exported and erased."""

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.time import Instant
from bot.db import exports
from bot.db.backlogs import Backlog, deleting, unlinking
from bot.db.database import Transaction
from bot.features.accounts.rules.players import GROUP_MEMORY
from bot.features.accounts.service.arrival import bar_digest
from bot.features.accounts.store import erasure, players


async def _export(tx: Transaction, user_id: int) -> dict[str, exports.Exported]:
    return await exports.of_player(
        tx,
        user_id,
        players=", ".join(players.COLUMNS[1:]),
        members="guild_id, name, played_at, barred, left_at, asked_at, doubted_at, hidden",
        group_members="channel_id, name, joined_at, played_at",
    )


async def _finish_deletion(app: App, tx: Transaction, user_id: int) -> None:
    """Deletes the player. A keyed hash of each `/admin bar` stays, so that deleting lifts none."""
    for guild_id in await erasure.barred_from(tx, user_id):
        await erasure.keep_bar(tx, bar_digest(app, guild_id, user_id), guild_id)
    await tx.run("DELETE FROM players WHERE user_id = ?", user_id)


def _server_rows(guild_id: int) -> list[Backlog]:
    return [
        deleting("erased_bars", "guild_id = ?", guild_id),
        deleting("members", "guild_id = ?", guild_id),
        unlinking("players", "zone_guild_id", guild_id),
    ]


def _expired_rows(now: Instant) -> list[Backlog]:
    return [deleting("group_members", "played_at <= ?", now - GROUP_MEMORY)]


DATA = StoredData[App](
    export=_export,
    finish_deletion=_finish_deletion,
    server_rows=_server_rows,
    expired_rows=_expired_rows,
)
