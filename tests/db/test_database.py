"""What both kinds of database promise."""

import asyncio
import sqlite3
import traceback
from pathlib import Path

import pytest

from bot.core.jobs import JobKind
from bot.core.problem import Problem
from bot.db.engines import connect


@pytest.fixture
async def db(database):
    async with connect(database) as opened:
        async with opened.write() as tx:
            await tx.run_script("CREATE TABLE t (n BIGINT PRIMARY KEY, s TEXT) WITHOUT ROWID;")
            await tx.run("INSERT INTO t VALUES (0, '')")
        yield opened


async def number(db):
    async with db.read() as tx:
        return await tx.value("SELECT n FROM t")


async def increment(db):
    async with db.write() as tx:
        await tx.run("UPDATE t SET n = ?", await tx.value("SELECT n FROM t") + 1)


async def test_writers_take_turns_even_across_connections(db, database):
    async with connect(database) as other:
        await asyncio.gather(*(increment(each) for each in [db, other] * 25))
    assert await number(db) == 50


async def test_a_reader_keeps_its_snapshot_and_holds_up_no_writer(db):
    async with db.read() as tx:
        assert await tx.value("SELECT n FROM t") == 0
        await increment(db)
        assert await tx.value("SELECT n FROM t") == 0
    assert await number(db) == 1


async def test_a_write_cancelled_at_any_point_is_all_or_nothing(db):
    async def twice():
        async with db.write() as tx:
            for _ in range(2):
                await tx.run("UPDATE t SET n = n + 1")

    for step in range(60):
        task = asyncio.create_task(twice())
        await asyncio.sleep(step % 30 / 10_000 * (step > 30))
        task.cancel()
        await asyncio.wait([task])
        assert await number(db) % 2 == 0
    await increment(db)
    assert await number(db) % 2 == 1


async def test_values_come_back_alike(db):
    async with db.write() as tx:
        await tx.run("UPDATE t SET n = ?, s = ?", True, JobKind.TIDY)
        row = await tx.row("SELECT SUM(n), AVG(n), MAX(s), '?' FROM t WHERE n = ?", True)
    assert repr(tuple(row)) == "(1, 1.0, 'tidy', '?')"


@pytest.mark.parametrize("values", [(None, "answer"), ("answer", {"answer"})])
async def test_a_failed_write_is_undone_and_its_error_quotes_no_argument(db, values):
    async def fail():
        async with db.write() as tx:
            await tx.run("UPDATE t SET n = 1")
            await tx.run("INSERT INTO t VALUES (?, ?)", *values)

    with pytest.raises((Problem, sqlite3.Error)) as caught:
        await fail()
    assert "answer" not in "".join(traceback.format_exception(caught.value))
    assert await number(db) == 0


async def test_the_pool_outlives_a_restart(postgres):
    async def ask(db):
        async with db.write() as tx:
            return await tx.value("SELECT 1")

    async with connect(postgres.new_database()) as db:
        await postgres.stop()
        with pytest.raises(Problem, match="connection refused"):
            await ask(db)
        await postgres.start()
        assert await ask(db) == 1


async def test_every_table_has_a_stated_bound(app):
    stated = Path(__file__).parents[2].joinpath("docs/bounds.md").read_text("utf-8")
    async with app.db.read() as tx:
        assert [table for table in await tx.tables() if f"`{table}`" not in stated] == []
