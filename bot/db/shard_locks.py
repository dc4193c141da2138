"""Claims on shards, as PostgreSQL advisory locks that last as long as one connection."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from bot.core.config import redacted
from bot.core.jobs import Shards
from bot.core.problem import Problem
from bot.db.postgres_connection import (
    ERRORS,
    LOCKS,
    OPTIONS,
    SILENT_SECONDS,
    explain_connect_errors,
    explain_errors,
)
from bot.db.postgres_silence import unless_silent

log = logging.getLogger(__name__)

PULSE_SECONDS = 1
_TURN, _COUNT, _SHARD = LOCKS + 1, LOCKS + 2, LOCKS + 3
_HELD = """SELECT objid::int FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
           AND classid = $1
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


class Taken(Problem):
    """Another process has a claim that clashes with ours."""


async def held(address: str) -> set[int]:
    """The ids of the shards that any process has claimed."""
    session = await _dial(address)
    try:
        with explain_errors(address), unless_silent(session, SILENT_SECONDS):
            return await _locked(session, _SHARD)
    finally:
        session.terminate()


@asynccontextmanager
async def hold(address: str, shards: Shards, patience: float) -> AsyncIterator[asyncio.Task[None]]:
    """Claims these shards for the block. The task fails if another process takes them."""
    session = await _claim(address, shards, patience)

    async def keep() -> None:
        """Takes the locks again whenever the connection is lost, as in a database's restart."""
        nonlocal session
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            try:
                await session.execute("SELECT 1", timeout=SILENT_SECONDS)
            except ERRORS:
                session.terminate()
                log.warning("Lost the database; waiting for it to come back")
                session = await _claim_again(address, shards, patience)
                log.info("The database is back")

    keeper = asyncio.create_task(keep())
    try:
        yield keeper
    finally:
        keeper.cancel()
        session.terminate()


async def _dial(address: str) -> "asyncpg.Connection[Any]":
    with explain_connect_errors(address):
        session: asyncpg.Connection[Any] = await asyncpg.connect(address, **OPTIONS)
    return session


async def _locked(session: "asyncpg.Connection[Any]", kind: int) -> set[int]:
    return {row[0] for row in await session.fetch(_HELD, kind)}


async def _claim(address: str, shards: Shards, patience: float) -> "asyncpg.Connection[Any]":
    session, deadline = await _dial(address), time.monotonic() + patience
    try:
        with explain_errors(address), unless_silent(session, patience + SILENT_SECONDS):
            while clash := await _take(session, shards):
                if time.monotonic() > deadline:
                    raise Taken(f"Codebreaker is already running on {redacted(address)}{clash}")
                await asyncio.sleep(0.1)
    except BaseException:
        session.terminate()
        raise
    return session


async def _claim_again(address: str, shards: Shards, patience: float) -> "asyncpg.Connection[Any]":
    while True:
        try:
            return await _claim(address, shards, patience)
        except Taken:
            raise
        except Problem:
            await asyncio.sleep(PULSE_SECONDS / 4)


async def _take(session: "asyncpg.Connection[Any]", shards: Shards) -> str | None:
    """Takes every lock, or takes none and returns the end of a sentence that says why."""
    async with session.transaction():
        await session.execute("SELECT pg_advisory_xact_lock($1, 0)", _TURN)
        counts, ids = await _locked(session, _COUNT), await _locked(session, _SHARD)
        if counts and not (shards.count and all(counts)):
            return ". Stop it first, or give each process --shards and --shard-ids."
        if others := counts - {shards.count}:
            return f" with --shards {min(others)}. Every process needs the same number."
        if shared := ids.intersection(shards.ids):
            return f" as shard {min(shared)}. Give each process its own --shard-ids."
        await session.execute("SELECT pg_advisory_lock_shared($1, $2)", _COUNT, shards.count)
        await session.execute(
            "SELECT pg_advisory_lock($1, id) FROM unnest($2::int[]) id", _SHARD, shards.ids
        )
    return None
