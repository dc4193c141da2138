"""Servers and their settings."""

from datetime import time

from bot.core.days import Day, today
from bot.core.jobs import Shards
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.db.jobs import on_shards
from bot.features.accounts.rules.servers import Server


async def load(tx: Transaction, guild_id: int) -> Server:
    """The stored server, or the defaults for one that has stored nothing."""
    row = await tx.row("SELECT * FROM servers WHERE guild_id = ?", guild_id)
    if row is None:
        return Server(guild_id)
    return Server(
        guild_id,
        row["channel_id"],
        time(*divmod(row["post_minute"], 60)),
        row["zone"],
        row["role_id"],
        bool(row["paused"]),
        row["removed_at"],
        row["moved_at"],
        row["owed_from"],
        bool(row["shares_in_thread"]),
        bool(row["staff_titles"]),
        row["champion_role_id"],
        row["champion_set_by"],
        row["language"],
        row["reset_at"],
        bool(row["wants_2fa"]),
    )


async def today_in(tx: Transaction, guild_id: int, now: Instant) -> Day:
    return today(now, (await load(tx, guild_id)).zone)


async def ensure(tx: Transaction, guild_id: int) -> None:
    await tx.run("INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild_id)


async def save(tx: Transaction, server: Server) -> None:
    await ensure(tx, server.guild_id)
    await tx.run(
        """UPDATE servers SET channel_id = ?, post_minute = ?, zone = ?, role_id = ?, paused = ?,
           removed_at = ?, moved_at = ?, owed_from = ?, shares_in_thread = ?, staff_titles = ?,
           champion_role_id = ?, champion_set_by = ?, language = ?, reset_at = ?, wants_2fa = ?
           WHERE guild_id = ?""",
        server.channel_id,
        server.post_time.hour * 60 + server.post_time.minute,
        server.zone_name,
        server.role_id,
        server.paused,
        server.removed_at,
        server.moved_at,
        server.owed_from,
        server.shares_in_thread,
        server.staff_titles,
        server.champion_role_id,
        server.champion_set_by,
        server.language,
        server.reset_at,
        server.wants_2fa,
        server.guild_id,
    )


async def presence(tx: Transaction, shards: Shards) -> dict[int, bool]:
    """For each stored server on these shards, whether the bot is thought to be in it."""
    rows = await tx.rows(f"SELECT guild_id, removed_at FROM servers WHERE {on_shards(shards)}")
    return {row["guild_id"]: row["removed_at"] is None for row in rows}


async def removed_before(tx: Transaction, when: Instant) -> list[int]:
    return await tx.column("SELECT guild_id FROM servers WHERE removed_at <= ?", when)


async def erase(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM servers WHERE guild_id = ?", guild_id)
