"""Servers and their settings."""

from datetime import time

from msgspec import convert

from bot.core.days import Day, today
from bot.core.jobs import Shards
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.db.jobs import on_shards
from bot.features.accounts.rules.servers import Server

# The settings that are stored as they are, each in a column of its own name.
_PLAIN = [n for n in Server.__struct_fields__ if n not in ("guild_id", "post_time", "zone_name")]


async def load(tx: Transaction, guild_id: int) -> Server:
    """The stored server, or the defaults for one that has stored nothing."""
    row = await tx.row("SELECT * FROM servers WHERE guild_id = ?", guild_id)
    if row is None:
        return Server(guild_id)
    post_time = time(*divmod(row["post_minute"], 60))
    others = {"guild_id": guild_id, "post_time": post_time, "zone_name": row["zone"]}
    return convert({name: row[name] for name in _PLAIN} | others, Server, strict=False)


async def today_in(tx: Transaction, guild_id: int, now: Instant) -> Day:
    return today(now, (await load(tx, guild_id)).zone)


async def ensure(tx: Transaction, guild_id: int) -> None:
    await tx.run("INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild_id)


async def save(tx: Transaction, server: Server) -> None:
    await ensure(tx, server.guild_id)
    values = {name: getattr(server, name) for name in _PLAIN}
    values["post_minute"] = server.post_time.hour * 60 + server.post_time.minute
    values["zone"] = server.zone_name
    changes = ", ".join(f"{column} = ?" for column in values)
    sql = f"UPDATE servers SET {changes} WHERE guild_id = ?"
    await tx.run(sql, *values.values(), server.guild_id)


async def presence(tx: Transaction, shards: Shards) -> dict[int, bool]:
    """For each stored server on these shards, whether the bot is thought to be in it."""
    rows = await tx.rows(f"SELECT guild_id, removed_at FROM servers WHERE {on_shards(shards)}")
    return {row["guild_id"]: row["removed_at"] is None for row in rows}


async def removed_before(tx: Transaction, when: Instant) -> list[int]:
    return await tx.column("SELECT guild_id FROM servers WHERE removed_at <= ?", when)


async def erase(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM servers WHERE guild_id = ?", guild_id)
