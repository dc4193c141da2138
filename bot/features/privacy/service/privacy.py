"""Exporting and deleting all that is stored about a player."""

import asyncio
import gzip
from contextlib import suppress

import orjson
from msgspec.structs import replace

from bot.app import batches
from bot.app.context import App
from bot.app.journal import recording
from bot.core.jobs import JobKind
from bot.core.problem import Problem
from bot.core.time import MINUTE, Instant
from bot.db import backlogs, exports, jobs, messages
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.service.listing import listing_changed
from bot.features.accounts.store import membership, players

EXPORT = "codebreaker.json"


async def export_files(app: App, user_id: int, most_bytes: int) -> dict[str, bytes]:
    """A player's export, by file name. If too big it is compressed, and then cut into parts."""
    async with app.long_task(user_id):
        whole = await _as_json(await export_data(app, user_id))
        return await asyncio.to_thread(_files, whole, most_bytes)


async def _as_json(data: dict[str, object]) -> bytes:
    """A line for each row. Encoding thousands in one call would hold up every other player."""
    for name, rows in data.items():
        if isinstance(rows, list):
            lines = (orjson.Fragment(orjson.dumps(row, default=tuple)) for row in rows)
            data[name] = await exports.gradually(lines)
    return orjson.dumps(data, default=tuple, option=orjson.OPT_INDENT_2)


def _files(whole: bytes, most_bytes: int) -> dict[str, bytes]:
    if len(whole) <= most_bytes:
        return {EXPORT: whole}
    if len(packed := gzip.compress(whole)) <= most_bytes:
        return {f"{EXPORT}.gz": packed}
    starts = enumerate(range(0, len(packed), most_bytes), 1)
    return {f"{EXPORT}.gz.{n:03}": packed[start : start + most_bytes] for n, start in starts}


async def export_data(app: App, user_id: int) -> dict[str, object]:
    data: dict[str, object] = {"user_id": str(user_id)}
    async with app.long_read() as tx:
        for feature in app.features:
            data |= await feature.data.export(tx, user_id)
        data |= await exports.of_player(tx, user_id, sends="channel_id, tried_at")
        data["message_names"] = await exports.rows(
            tx,
            "guild_id, channel_id, message_id, drawn_at",
            "message_names JOIN messages USING (key) WHERE user_id = ?",
            user_id,
        )
    return data


async def delete_data(app: App, user_id: int) -> None:
    """Hides a player at once, and erases their data in batches. If cut short, a job finishes."""
    async with recording(app) as (tx, record):
        now = app.now()
        await record(Deed.DELETE, user_id)
        for feature in reversed(app.features):
            await feature.data.begin_deletion(app, tx, user_id)
        await players.save(tx, replace(await players.load(tx, user_id), hidden=True))
        await jobs.wake(tx, JobKind.ERASE_PLAYER, user_id, now + batches.RESUMED_AFTER)
    while not await _erase_some(app, user_id):
        pass
    with suppress(Problem):
        await app.db.purge()


async def resume_deletion(app: App, user_id: int) -> Instant:
    await _erase_some(app, user_id)
    return app.now()


async def _erase_some(app: App, user_id: int) -> bool:
    """Erases part of a player's data. True once nothing is left."""
    async with app.db.read() as tx:
        guild_ids = await membership.all_servers(tx, user_id)
    for guild_id in guild_ids:  # while their results still say which posts name them
        async with app.batch_turn, app.db.write() as tx:
            await listing_changed(app, tx, guild_id, user_id)

    async def finish(tx: Transaction) -> None:
        for guild_id in await membership.all_servers(tx, user_id):
            await listing_changed(app, tx, guild_id, user_id)
        await backlogs.clear(tx, messages.naming(user_id, app.now()))
        for feature in reversed(app.features):
            await feature.data.finish_deletion(app, tx, user_id)
        await jobs.wake(tx, JobKind.PURGE, 0, app.now())

    theirs = [messages.naming(user_id, app.now())]
    for feature in reversed(app.features):
        theirs += feature.data.player_rows(app, user_id)
    if is_done := await batches.advance_job(app, JobKind.ERASE_PLAYER, user_id, theirs, finish):
        app.chosen_languages.note(user_id, None)
    return is_done


async def purge(app: App, _: int) -> Instant | None:
    """The job that clears deleted rows out of the database's files, retrying each minute."""
    return None if await app.db.purge() else app.now() + MINUTE
