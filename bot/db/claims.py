"""Keeps two processes from running the same shards, with locks that die with their holder."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bot.core.config import is_postgres, redacted
from bot.core.jobs import Shards
from bot.core.problem import Problem
from bot.db import files
from bot.db.engines import require_postgres, require_sqlite

PATIENCE_SECONDS = 1  # for a killed holder to finish dying
EVERYTHING = Shards(0, (0,))  # a count that no other claim can share


def lock_file(database: Path) -> Path:
    return files.real_path(database, ".lock")


@asynccontextmanager
async def claim(address: str, shards: Shards | None = None) -> AsyncIterator[asyncio.Future[None]]:
    """Locks these shards, or the whole database. The future fails if the lock is ever lost."""
    if is_postgres(address):
        require_postgres()
        from bot.db.shard_locks import hold

        async with hold(address, shards or EVERYTHING, PATIENCE_SECONDS) as lost:
            yield lost
        return
    require_sqlite()
    files.require_local(Path(address))
    files.make_folder(Path(address))
    lock, deadline = _lock(Path(address)), time.monotonic() + PATIENCE_SECONDS
    while not _take(lock):
        if time.monotonic() > deadline:
            raise Problem(f"Codebreaker is already running on {redacted(address)}. Stop it first.")
        await asyncio.sleep(0.05)
    try:
        files.copy_owner(Path(lock.lock_file), like=Path(address))
        yield asyncio.get_running_loop().create_future()
    finally:
        lock.release()


async def is_claimed(address: str, shards: Shards | None) -> bool:
    """Whether a bot is running these shards or, given None, any shards."""
    if is_postgres(address):
        require_postgres()
        from bot.db.shard_locks import held

        ids = await held(address)
        return ids.issuperset(shards.ids) if shards else bool(ids)
    if not lock_file(Path(address)).exists():
        return False
    if not _take(lock := _lock(Path(address))):
        return True
    lock.release()
    return False


def _lock(database: Path) -> BaseFileLock:
    return FileLock(lock_file(database), mode=files.PRIVATE, blocking=False)


def _take(lock: BaseFileLock) -> bool:
    with files.explain_write_errors(Path(lock.lock_file)):
        try:
            lock.acquire()
        except Timeout:
            return False
    return True
