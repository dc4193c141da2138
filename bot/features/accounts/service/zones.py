"""Moving a player to another time zone, by their own choice or their server's."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.app import batches
from bot.app.context import App
from bot.core.time import Instant
from bot.db.backlogs import ROWS_PER_READ, Backlog
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import players, servers

MOVED_PER_WRITE = 2  # few, since each one's streak is counted again


async def move_followers(app: App, guild_id: int) -> Instant | None:
    """Moves those who follow a server's zone to its new one, in batches."""

    async def find(tx: Transaction) -> list[int]:
        server = await servers.load(tx, guild_id)
        if not server.channel_id:
            return []
        return await players.yet_to_follow(tx, guild_id, server.zone_name, ROWS_PER_READ)

    async def move(tx: Transaction, user_ids: Sequence[int]) -> None:
        server = await servers.load(tx, guild_id)
        for user_id in user_ids:
            player, _ = await players.find(tx, user_id)
            if player and not player.zone_chosen and player.zone_guild_id in (None, guild_id):
                await follow(app, tx, player, server)

    is_done = await batches.work_through(app, [Backlog(find, move, MOVED_PER_WRITE)])
    return None if is_done else app.now()


async def follow(app: App, tx: Transaction, player: Player, server: Server) -> Player:
    """Gives a player who has chosen no zone this server's."""
    moved = replace(player, zone_name=server.zone_name, zone_guild_id=server.guild_id)
    if moved.zone == player.zone:
        await players.save(tx, moved)
        return moved
    return await save_move(app, tx, replace(moved, zone_accepted=False), player.zone)


async def save_move(app: App, tx: Transaction, moved: Player, old_zone: ZoneInfo) -> Player:
    """Stores a player whose zone has changed, and tells the features."""
    moved = replace(moved, reminder_set_at=app.now())
    await players.save(tx, moved)
    for feature in app.features:
        await feature.zone_changed(app, tx, moved.user_id, old_zone)
    return moved
