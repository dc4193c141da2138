"""Writes that share a commit keep their own fates, and slow statements leave the event loop."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.db.sqlite import SQLite


class Refused(Exception):
    pass


@pytest.fixture
def outside(tmp_path):
    """Another program's connection, which sees only what is committed."""
    with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as connection:
        connection.executescript("""
            CREATE TABLE t (n INTEGER PRIMARY KEY, filler);
            CREATE TABLE orphans (n REFERENCES t DEFERRABLE INITIALLY DEFERRED);
        """)
        yield connection


@pytest.fixture
async def db(outside, tmp_path):
    opened = await SQLite.open(tmp_path / "a.db")
    yield opened
    await opened.close()


def stored(outside):
    return {n for (n,) in outside.execute("SELECT n FROM t")}


async def add(db, n, then=None):
    async with db.write() as tx:
        await tx.run("INSERT INTO t VALUES (?, NULL)", n)
        if then:
            await then(tx)


async def refuse(_):
    raise Refused


async def outcomes(*writes):
    return [type(outcome) for outcome in await asyncio.gather(*writes, return_exceptions=True)]


async def test_waiting_writes_share_a_commit_and_none_ends_before_it(db, outside):
    async def write(n):
        async with db.write() as tx:
            await tx.run("INSERT INTO t VALUES (?, NULL)", n)
            assert not stored(outside)
        assert stored(outside) == set(range(10))

    await asyncio.gather(*map(write, range(10)))


async def test_a_refusal_or_an_error_undoes_only_its_own_write(db, outside):
    async def clash(tx):
        await tx.run("INSERT INTO t VALUES (1, NULL)")

    async def look(tx):
        assert await tx.column("SELECT n FROM t") == [1, 4]

    ends = await outcomes(
        add(db, 1), add(db, 2, refuse), add(db, 3, clash), add(db, 4, look), add(db, 5, refuse)
    )
    assert ends == [type(None), Refused, sqlite3.IntegrityError, type(None), Refused]
    assert stored(outside) == {1, 4}


async def test_a_failed_commit_acknowledges_nothing_not_even_a_refusal(db, outside):
    async def spoil_the_commit(tx):
        await tx.run("INSERT INTO orphans VALUES (99)")

    ends = await outcomes(add(db, 1), add(db, 2, refuse), add(db, 3, spoil_the_commit))
    assert ends == [sqlite3.IntegrityError] * 3
    await add(db, 4)
    assert stored(outside) == {4}


async def test_on_a_full_disk_just_the_acknowledged_are_stored(db, outside):
    async def overflow(tx):
        await tx.run("PRAGMA max_page_count = 10")
        await tx.run("INSERT INTO t VALUES (9, ?)", bytes(100_000))

    ends = await asyncio.gather(
        add(db, 1), add(db, 2, overflow), add(db, 3), return_exceptions=True
    )
    assert {end.__cause__.sqlite_errorcode for end in ends if end} == {sqlite3.SQLITE_FULL}
    await add(db, 4)
    assert stored(outside) == {4} | {n for n, end in enumerate(ends, 1) if end is None}


async def test_cancelled_writes_are_whole_or_absent_and_spare_the_rest(db, outside):
    async def pair(n):
        async with db.write() as tx:
            await tx.run("INSERT INTO t VALUES (?, NULL)", n)
            await tx.run("INSERT INTO t SELECT -?, NULL", n)

    rng = Random(0)
    for first in range(1, 300, 6):
        tasks = {n: asyncio.create_task(pair(n)) for n in range(first, first + 6)}
        for _ in range(4):
            await asyncio.sleep(rng.choice([0, 0, 0.0002, 0.001]))
            tasks[first + rng.randrange(3) * 2].cancel()
        await asyncio.wait(tasks.values())
        found = stored(outside)
        assert found == {-n for n in found}
        assert all(
            task.cancelled() or (not task.result() and n in found) for n, task in tasks.items()
        )


async def test_waiting_for_another_program_lets_the_loop_turn(db, outside):
    outside.execute("BEGIN IMMEDIATE")
    asyncio.get_running_loop().call_later(0.05, outside.execute, "COMMIT")
    await add(db, 1)
    assert stored(outside) == {1}


async def test_closing_waits_for_the_writes_under_way(outside, tmp_path):
    db = await SQLite.open(tmp_path / "a.db")
    await asyncio.gather(add(db, 1), add(db, 2), db.close())
    assert stored(outside) == {1, 2}


async def test_a_write_that_meets_a_damaged_page_fails_alone(outside, tmp_path):
    outside.executescript("CREATE TABLE spoilt (n); INSERT INTO spoilt VALUES (1)")
    [(page,)] = outside.execute("SELECT rootpage FROM sqlite_master WHERE name = 'spoilt'")
    with (tmp_path / "a.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)

    async def bump(tx):
        await tx.run("UPDATE t SET filler = COALESCE(filler, 0) + 1")

    async def trip(tx):
        await tx.rows("SELECT * FROM spoilt")

    async def refuse(_):
        raise Refused

    db = await SQLite.open(tmp_path / "a.db")
    fates = {7: trip, 12: refuse, 25: trip, 39: trip}
    writes = (add(db, n, fates.get(n, bump)) for n in range(40))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    await db.close()
    assert {n for n, outcome in enumerate(outcomes) if outcome} == {*fates}
    assert stored(outside) == {*range(40)} - {*fates}
    assert [*outside.execute("SELECT filler FROM t WHERE n = 0")] == [(36,)]
    assert db.met_damage
