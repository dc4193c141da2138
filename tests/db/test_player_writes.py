"""Players' writes on PostgreSQL: beside each other, in turn for one player, and never stuck."""

import asyncio

import pytest

from bot.db.engines import connect
from tests.loopback import until

ANN, BOB = 1, 2
ADD = "UPDATE tallies SET n = n + 1 WHERE id = ?"


@pytest.fixture
async def processes(postgres):
    """Two pools on one database, with a tally for each of Ann and Bob."""
    address = postgres.new_database()
    async with connect(address) as one, connect(address) as other:
        async with one.write() as tx:
            await tx.run("CREATE TABLE tallies (id BIGINT PRIMARY KEY, n BIGINT)")
            await tx.run_many("INSERT INTO tallies VALUES (?, 0)", [(ANN,), (BOB,)])
        yield one, other


async def tallies(db):
    async with db.read() as tx:
        return await tx.column("SELECT n FROM tallies ORDER BY id")


async def count_slowly(tx, row):
    """It loses counts unless something makes the writers take turns."""
    n = await tx.value("SELECT n FROM tallies WHERE id = ?", row)
    await tx.run("UPDATE tallies SET n = ? WHERE id = ?", n + 1, row)


async def test_two_players_write_at_the_same_time(processes):
    both = asyncio.Barrier(2)
    writes = (db.write_for(user, lambda _: both.wait()) for user, db in enumerate(processes))
    assert sorted(await asyncio.wait_for(asyncio.gather(*writes), 20)) == [0, 1]


async def test_one_players_writes_take_turns_with_each_other_and_with_sole_writers(processes):
    async def alone(db):
        async with db.write() as tx:
            await count_slowly(tx, ANN)

    own = [db.write_for(ANN, lambda tx: count_slowly(tx, ANN)) for db in processes * 20]
    await asyncio.gather(*own, *map(alone, processes * 10))
    assert await tallies(processes[0]) == [60, 0]


async def test_work_on_a_shared_row_begins_again_alone_and_counts_once(processes):
    async def work(tx):
        await tx.run_last(ADD, [(BOB,)])
        tx.need_sole_writer()
        await count_slowly(tx, ANN)

    await asyncio.gather(*(db.write_for(user, work) for user, db in enumerate(processes * 15)))
    assert await tallies(processes[0]) == [30, 30]


async def test_shared_rows_are_written_last_in_one_order(processes):
    begun = []

    def adding(*rows):
        async def work(tx):
            begun.append(rows)
            for row in rows:
                await tx.run_last(ADD, [(row,)])
                await tx.value("SELECT pg_sleep(0.01)")

        return work

    orders = [(ANN, BOB), (BOB, ANN)] * 10
    await asyncio.gather(*(processes[0].write_for(n, adding(*o)) for n, o in enumerate(orders)))
    assert (await tallies(processes[0]), len(begun)) == ([20, 20], 20)


async def test_a_deadlock_reaches_no_player(processes):
    holding = set()

    def adding(first, second):
        async def work(tx):
            await tx.run(ADD, first)
            holding.add(first)
            await until(lambda: len(holding) == 2)
            await tx.run(ADD, second)

        return work

    one, other = processes
    await asyncio.gather(
        one.write_for(ANN, adding(ANN, BOB)), other.write_for(BOB, adding(BOB, ANN))
    )
    assert await tallies(one) == [2, 2]
