"""No write grows with what a server or a player has stored, and one that is cut short resumes."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from datetime import UTC

import pytest
from msgspec.structs import replace

from benchmarks import history
from bot.app import batches, jobs
from bot.assembly import open_app
from bot.core.config import Settings, is_postgres
from bot.core.days import start_of
from bot.core.jobs import JobKind, Shards
from bot.core.time import DAY, HOUR
from bot.db import backups
from bot.features.accounts.service import zones
from bot.features.accounts.store import players
from bot.features.admin import service as admin
from bot.features.leaderboards.service import resets
from bot.features.privacy.service import privacy, tidying
from tests.recount import assert_summaries_match_moves

PLAYERS = 300
BIG, VETERAN = history.guild_id(0), history.FIRST_USER
MOST_A_WRITE = 200  # rows, of the thousands that each of these changes


class Watched:
    """A database that notes how many rows each write changes, and can be made to crash."""

    def __init__(self, db):
        self.read, self.purge, self._db = db.read, db.purge, db
        self.sizes, self.writes_to_a_crash = [], -1

    @asynccontextmanager
    async def write(self):
        async with self._db.write() as tx:
            before = await self._changed(tx)
            yield tx
            self.sizes.append(await self._changed(tx) - before)
            self.writes_to_a_crash -= 1
            if self.writes_to_a_crash == 0:
                raise ConnectionError

    async def _changed(self, tx):
        return await tx.value(
            "SELECT total_changes()"
            if tx.dialect == "sqlite"
            else "SELECT SUM(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_xact_user_tables"
        )


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "history.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(history.write_history(path, solves=1500, players=PLAYERS, servers=3))
    return path


@pytest.fixture
async def big(played, database, clock):
    """An install with one big server and two small ones."""
    if is_postgres(database):
        await backups.copy(str(played), database)
    else:
        shutil.copy(played, database)
    clock.now = start_of(history.NEXT_DAY, UTC) + 12 * HOUR
    async with open_app(Settings(database=database), clock) as app:
        yield replace(app, db=Watched(app.db))
        await assert_summaries_match_moves(app)


async def holding(app, value):
    """How many rows of each table have this in any column."""
    async with app.db.read() as tx:
        rows = {table: await tx.rows(f"SELECT * FROM {table}") for table in await tx.tables()}
    counts = {table: sum(value in tuple(row) for row in each) for table, each in rows.items()}
    return {table: count for table, count in counts.items() if count}


async def run_due(app, kind, handler):
    while due := await jobs.due(app, kind, Shards()):
        await jobs.finish(app, due[0], await handler(app, due[0].subject))


async def abandon(app, clock):
    await admin.set_present(app, BIG, present=False)
    clock.now += 30 * DAY
    await tidying.tidy(app)


async def test_a_server_is_erased_in_small_writes_and_the_others_stay(big, clock):
    neighbour = await holding(big, history.guild_id(1))
    await abandon(big, clock)
    await run_due(big, JobKind.ERASE_SERVER, tidying.erase_server)
    assert await holding(big, BIG) == {}
    assert await holding(big, history.guild_id(1)) == neighbour
    assert max(big.db.sizes) <= MOST_A_WRITE


async def test_a_servers_erasure_resumes_after_a_crash_even_if_the_bot_is_back(big, clock):
    await abandon(big, clock)
    big.db.writes_to_a_crash = 100
    with pytest.raises(ConnectionError):
        await run_due(big, JobKind.ERASE_SERVER, tidying.erase_server)
    assert (await holding(big, BIG))["members"] == PLAYERS

    restarted = replace(big, being_erased=set())
    await tidying.recall_erasures(restarted)
    assert restarted.being_erased == {BIG}
    assert not (await admin.set_present(restarted, BIG, present=True)).channel_id
    posting = await jobs.due(restarted, JobKind.DAILY_POST, Shards())
    assert {job.subject for job in posting} == {history.guild_id(1), history.guild_id(2)}
    await run_due(restarted, JobKind.ERASE_SERVER, tidying.erase_server)
    assert await holding(big, BIG) == {}
    assert not restarted.being_erased


async def test_a_veteran_is_deleted_in_small_writes(big):
    await privacy.delete_data(big, VETERAN)
    assert await holding(big, VETERAN) == {}
    assert max(big.db.sizes[2:]) <= MOST_A_WRITE


async def test_a_deletion_that_is_cut_short_has_hidden_them_and_resumes(big, clock):
    big.db.writes_to_a_crash = 8
    with pytest.raises(ConnectionError):
        await privacy.delete_data(big, VETERAN)
    async with big.db.read() as tx:
        assert await tx.value("SELECT hidden FROM members WHERE user_id = ?", VETERAN)
    clock.now += batches.RESUMED_AFTER
    await run_due(big, JobKind.ERASE_PLAYER, privacy.resume_deletion)
    assert await holding(big, VETERAN) == {}


async def test_showing_oneself_half_way_through_a_deletion_does_not_stop_it(big, clock):
    big.db.writes_to_a_crash = 8
    with pytest.raises(ConnectionError):
        await privacy.delete_data(big, VETERAN)
    async with big.db.write() as tx:
        await players.save(tx, replace(await players.load(tx, VETERAN), hidden=False))
    clock.now += batches.RESUMED_AFTER
    await run_due(big, JobKind.ERASE_PLAYER, privacy.resume_deletion)
    assert await holding(big, VETERAN) == {}
    await assert_summaries_match_moves(big)


async def test_a_reset_is_made_in_small_writes_and_resumes_after_a_crash(big, clock):
    neighbour = await holding(big, history.guild_id(1))
    big.db.writes_to_a_crash = 20
    with pytest.raises(ConnectionError):
        await resets.begin(big, BIG)
    assert "results" in await holding(big, BIG)
    clock.now += batches.RESUMED_AFTER
    await run_due(big, JobKind.RESET, resets.resume)
    left = await holding(big, BIG)
    assert left["members"] == PLAYERS
    assert not left.keys() & {"results", "standings", "ratings", "podium_places"}
    assert await holding(big, history.guild_id(1)) == neighbour
    *others, last = sorted(big.db.sizes)
    assert max(others) <= MOST_A_WRITE
    assert last <= MOST_A_WRITE + history.LAST_DAY  # as it has each post redrawn


async def test_a_second_worker_leaves_alone_one_who_has_come_back(big):
    before = await holding(big, VETERAN)
    await privacy.resume_deletion(big, VETERAN)
    assert await holding(big, VETERAN) == before


async def test_a_first_setup_moves_its_members_in_small_writes(big):
    async with big.db.write() as tx:
        await tx.run("UPDATE players SET zone = NULL, zone_guild_id = NULL")
        await tx.run("UPDATE servers SET channel_id = NULL")
    big.db.sizes.clear()
    await admin.configure(big, BIG, lambda s: replace(s, channel_id=1, zone_name="Asia/Tokyo"))
    await run_due(big, JobKind.FOLLOWERS, zones.move_followers)
    assert (await holding(big, "Asia/Tokyo"))["players"] == PLAYERS
    assert max(big.db.sizes) <= MOST_A_WRITE


async def test_tidying_works_in_small_writes(big, clock):
    async with big.db.write() as tx:
        sql = "INSERT INTO sends (nonce, channel_id, tried_at) VALUES (?, 1, ?)"
        await tx.run_many(sql, [(f"sent {n}", clock.now + n // 1500 * DAY) for n in range(1501)])
    big.db.sizes.clear()
    clock.now += 30 * DAY + HOUR
    assert await tidying.tidy(big) == clock.now + HOUR
    async with big.db.read() as tx:
        assert await tx.column("SELECT nonce FROM sends") == ["sent 1500"]
    assert max(big.db.sizes) <= MOST_A_WRITE
