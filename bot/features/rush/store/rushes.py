"""Rushes, and the locks that each is made of."""

import json
from datetime import time

from msgspec import convert
from msgspec.structs import replace

from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import facts, jobs
from bot.db.database import Row, Transaction
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.store import puzzles
from bot.features.rush.rules.event import LocalStart, Rush

_PLAIN = [name for name in Rush.__struct_fields__ if name != "weekly"]
_COLUMNS = [*_PLAIN, "weekly_day", "weekly_minute", "weekly_zone"]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM rushes"
_SAVE = f"""INSERT INTO rushes ({", ".join(_COLUMNS)}) VALUES ({", ".join("?" * len(_COLUMNS))})
            ON CONFLICT (rush_id) DO UPDATE SET
            {", ".join(f"{column} = excluded.{column}" for column in _COLUMNS[1:])}"""
_SPARE = "spare_lock"


def _rush(stored: Row) -> Rush:
    row = dict(zip(_COLUMNS, stored, strict=True))
    day, minute, zone = row.pop("weekly_day"), row.pop("weekly_minute"), row.pop("weekly_zone")
    weekly = None if day is None else LocalStart(day, time(*divmod(minute, 60)), zone)
    return replace(convert(row, Rush, strict=False), weekly=weekly)


async def find(tx: Transaction, rush_id: int) -> Rush | None:
    row = await tx.row(f"{_SELECT} WHERE rush_id = ?", rush_id)
    return _rush(row) if row else None


async def save(tx: Transaction, rush: Rush) -> None:
    weekly = rush.weekly
    local: tuple[object, ...] = (None, None, None)
    if weekly:
        local = weekly.day, weekly.at.hour * 60 + weekly.at.minute, weekly.zone_name
    await tx.run(_SAVE, *(getattr(rush, name) for name in _PLAIN), *local)


async def _open(tx: Transaction, where: str, *args: object) -> list[Rush]:
    sql = f"{_SELECT} WHERE ended_at IS NULL AND {where} ORDER BY starts_at"
    return [_rush(row) for row in await tx.rows(sql, *args)]


async def open_in_channel(tx: Transaction, channel_id: int) -> list[Rush]:
    return await _open(tx, "channel_id = ? AND guild_id IS NOT NULL", channel_id)


async def scheduled_in(tx: Transaction, guild_id: int) -> list[Rush]:
    return await _open(tx, "guild_id = ? AND scheduled = 1", guild_id)


async def any_in(tx: Transaction, guild_id: int) -> bool:
    return bool(await tx.value("SELECT 1 FROM rushes WHERE guild_id = ? LIMIT 1", guild_id))


async def redraw_cards(tx: Transaction, guild_id: int, now: Instant) -> None:
    """Wakes the job of each unfinished rush in a server whose card is up, to redraw it."""
    shown = await _open(tx, "guild_id = ? AND card_id IS NOT NULL", guild_id)
    await jobs.wake_each(tx, JobKind.RUSH, [(rush.rush_id, now, guild_id) for rush in shown])


async def solo_of(tx: Transaction, user_id: int) -> list[Rush]:
    return await _open(tx, "host_id = ? AND guild_id IS NULL", user_id)


async def weekly_before(tx: Transaction, rush: Rush) -> int | None:
    """The id of the weekly rush that this one repeats, if any."""
    earlier: int | None = await tx.value(
        """SELECT r.rush_id FROM rushes own JOIN rushes r
           USING (guild_id, channel_id, weekly_minute)
           WHERE own.rush_id = ? AND r.weekly_day < own.weekly_day
           AND (own.weekly_day - r.weekly_day) % 7 = 0 ORDER BY r.weekly_day DESC LIMIT 1""",
        rush.rush_id,
    )
    return earlier


async def locks_made(tx: Transaction, rush_id: int) -> int:
    made: int = await tx.value("SELECT COUNT(*) FROM rush_locks WHERE rush_id = ?", rush_id)
    return made


async def add_lock(tx: Transaction, rush_id: int, number: int, puzzle: Puzzle) -> None:
    sql = """INSERT INTO rush_locks (rush_id, number, tier, code, clues) VALUES (?, ?, ?, ?, ?)
             ON CONFLICT DO NOTHING"""
    await tx.run(sql, rush_id, number, *puzzles.to_columns(puzzle))


async def lock(tx: Transaction, rush_id: int, number: int) -> Puzzle:
    """A rush's lock with this number, or the last one made if that is not ready yet."""
    sql = "SELECT * FROM rush_locks WHERE rush_id = ? AND number <= ? ORDER BY number DESC LIMIT 1"
    [row] = await tx.rows(sql, rush_id, number)
    return puzzles.from_row(row)


async def spare(tx: Transaction) -> Puzzle | None:
    """The first lock of the next solo rush."""
    text = await facts.get(tx, _SPARE)
    return puzzles.from_columns(*json.loads(text)) if text else None


async def put_spare(tx: Transaction, puzzle: Puzzle) -> None:
    await facts.put(tx, _SPARE, json.dumps(puzzles.to_columns(puzzle)))
