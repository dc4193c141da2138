import asyncio

import pytest

from bot.core.jobs import Shards
from bot.core.problem import Problem
from bot.db import claims, shard_locks
from bot.db.claims import claim, is_claimed

FIRST, SECOND = Shards(2, (0,)), Shards(2, (1,))


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(claims, "PATIENCE_SECONDS", 0.1)


async def take(*args):
    async with claim(*args):
        return await is_claimed(*args)


async def test_a_claim_shuts_out_others_until_it_ends(database):
    assert not await is_claimed(database, None)
    async with claim(database):
        for shards in (None, SECOND):
            with pytest.raises(Problem, match="already running"):
                await take(database, shards)
    assert await take(database, None)


async def test_a_link_to_the_file_is_the_same_file(tmp_path):
    (tmp_path / "link.db").symlink_to("a.db")
    async with claim(str(tmp_path / "a.db"), FIRST):
        with pytest.raises(Problem, match="already running"):
            await take(str(tmp_path / "link.db"), SECOND)


async def test_shards_share_postgres_only_if_they_fit_together(postgres):
    address = postgres.new_database()
    async with claim(address, SECOND):
        assert not await is_claimed(address, FIRST)
        for shards, words in [
            (Shards(2, (0, 1)), "as shard 1"),
            (Shards(3, (0,)), "with --shards 2"),
            (None, "Stop it first"),
        ]:
            with pytest.raises(Problem, match=words):
                await take(address, shards)
        assert await take(address, FIRST)
        assert await take(postgres.new_database(), SECOND)


async def test_a_claim_taken_during_a_restart_is_reported_lost(postgres, monkeypatch):
    address, dial, reachable = postgres.new_database(), shard_locks._dial, asyncio.Event()

    async def dial_late(address):
        if asyncio.current_task() is lost:
            await reachable.wait()
        return await dial(address)

    async with claim(address, FIRST) as lost:
        monkeypatch.setattr(shard_locks, "_dial", dial_late)
        await postgres.stop()
        await postgres.start()
        async with claim(address, FIRST):
            reachable.set()
            with pytest.raises(Problem, match="as shard 0"):
                await asyncio.wait_for(lost, 10)
