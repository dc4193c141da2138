"""Shard processes take turns to log in."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.app import startup
from bot.core.jobs import Shards
from bot.core.problem import Problem
from bot.gateway.client import Codebreaker
from tests.loopback import until


@pytest.fixture
def pauses(monkeypatch):
    """An event for each pause under way, which ends it."""
    waiting = []

    async def sleep(seconds):
        assert seconds > 5
        waiting.append(over := asyncio.Event())
        await over.wait()

    monkeypatch.setattr(startup, "asyncio", SimpleNamespace(sleep=sleep))
    return waiting


def log_in(app, shard, buckets=1):
    bot = Codebreaker(app, Shards(4, (shard,)))
    bot._login_buckets = buckets
    return asyncio.create_task(bot.before_identify_hook(shard, initial=True))


@pytest.mark.parametrize("buckets", [1, 2])
async def test_one_of_each_bucket_logs_in_for_each_pause(app, pauses, buckets):
    shards = [log_in(app, shard, buckets) for shard in range(4)]
    for expected in range(buckets, 5, buckets):
        await until(lambda: sum(shard.done() for shard in shards) + len(pauses) == 4)
        assert sum(shard.done() for shard in shards) == expected
        while pauses:
            pauses.pop().set()


async def test_a_lone_process_does_not_wait(app, pauses):
    for _ in range(2):
        bot = Codebreaker(app, Shards())
        await asyncio.wait_for(bot.before_identify_hook(0, initial=True), 10)
    assert not pauses


async def test_a_shard_logs_in_without_the_database(app, monkeypatch, caplog):
    def write():
        raise Problem("The database is down.")

    monkeypatch.setattr(app.db, "write", write)
    await log_in(app, 1)
    assert "without waiting" in caplog.text
