"""Opens the database that a setting names, ready for use."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.config import Settings
from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.storage.sqlite import SQLite


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    db = await SQLite.open(Path(settings.database))
    try:
        await migrate(db)
        yield db
    finally:
        await db.close()
