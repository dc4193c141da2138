import sqlite3
from contextlib import closing

import pytest

from bot.assembly import open_app
from bot.core.config import Settings
from bot.db import backups
from tests.clock import at
from tests.promises.formats.dumps import rows_in
from tests.recount import assert_summaries_match_moves


@pytest.fixture
async def stored(dump, tmp_path, database):
    """Still in its format, on whichever database the tests are using."""
    file = str(tmp_path / "dump.db")
    with closing(sqlite3.connect(file)) as db:
        db.executescript(dump.sql)
    await backups.copy(file, database)
    return database


@pytest.fixture
async def opened(dump, stored, clock):
    clock.now = at(dump.opened_at)
    before = await rows_in(stored)
    async with open_app(Settings(database=stored), clock) as app:
        yield app, before
        await assert_summaries_match_moves(app)
