import asyncio
from collections import Counter
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise

import pytest

from bot.app import jobs
from bot.core.jobs import JobKind, Shards
from bot.core.time import SECOND
from bot.db import jobs as stored_jobs
from bot.gateway import sweeper
from bot.gateway.ticker import Ticker


async def test_stopping_at_any_point_of_a_tick_logs_nothing(app, monkeypatch, caplog):
    monkeypatch.setattr(sweeper, "TICK_SECONDS", 0.000_001)
    for turns in range(8):
        running = sweeper.Sweeper(app, lambda: None)
        running.start()
        for _ in range(turns):
            await asyncio.sleep(0)
        await running.stop()
        await asyncio.sleep(0.01)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_failing_job_waits_twice_as_long_each_time_up_to_ten_minutes(app, clock):
    runs = []

    async def blocked(_):
        runs.append(clock.now)
        raise sweeper.Blocked

    running = sweeper.Sweeper(app, Shards)
    running.handlers[JobKind.TIDY] = blocked
    await jobs.begin(app, JobKind.TIDY)
    while len(runs) < 10:
        running.sweep()
        await running.idle()
        clock.now += 5 * SECOND
    waits = [(later - earlier) // SECOND for earlier, later in pairwise(runs)]
    assert waits == [5, 10, 20, 40, 80, 160, 320, 600, 600]


@pytest.mark.parametrize("step", [timedelta(days=-10), timedelta(days=20_000)])
async def test_ticks_go_on_after_a_step_in_the_machines_clock(monkeypatch, step):
    ticks, shift = asyncio.Queue(), timedelta()

    class Stepping(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.now(zone) + shift

    monkeypatch.setattr("apscheduler.schedulers.base.datetime", Stepping)
    ticker = Ticker(lambda: ticks.put_nowait(shift))
    ticker.start(0.01)
    async with asyncio.timeout(60):
        await ticks.get()
        shift = step
        seen = [await ticks.get() for _ in range(5)]
    ticker.stop()
    assert seen[-1] == step


async def test_housekeeping_waits_while_posts_are_queueing(app):
    done, servers = [], range(1, 3 * sweeper.AT_ONCE)
    running = sweeper.Sweeper(app, Shards)

    async def note(kind, _):
        done.append(kind)

    for kind in (*sweeper.HOUSEKEEPING, JobKind.DAILY_POST):
        running.handlers[kind] = partial(note, kind)
        async with app.db.write() as tx:
            await stored_jobs.wake_each(tx, kind, [(server, 0, None) for server in servers])
    for _ in range(2):
        running.sweep()
        await running.idle()
    first_posts = len(servers) - sweeper.AT_ONCE
    assert done[:first_posts] == [JobKind.DAILY_POST] * first_posts
    assert Counter(done) == dict.fromkeys(running.handlers, len(servers))
