"""The order in which waiting requests go."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from discord.http import Route

from bot.core.jobs import JobKind, Shards
from bot.db import jobs
from bot.gateway import pacing
from bot.gateway.pacing import Slowdown
from bot.gateway.sweeper import Sweeper
from tests.loopback import until


class Line:
    """Requests queue behind a global 429, on a clock that stands still until it is opened."""

    def __init__(self):
        self.sent, self.asked, self._opened_at = [], 0, None
        self._http = SimpleNamespace(request=self._send)
        pacing.pace(self._http, 10)

    def clock(self):
        return 1 + (time.monotonic() - self._opened_at if self._opened_at else 0)

    async def shut(self):
        """The request that met the 429 is cancelled, which must open nothing."""
        sleeper = asyncio.create_task(self._http.request(Route("GET", "slowed")))
        await asyncio.sleep(0)
        sleeper.cancel()
        await asyncio.wait([sleeper])

    def open(self):
        self._opened_at = time.monotonic()

    async def _send(self, route, **_):
        if route.path == "slowed":
            raise Slowdown(0.05, is_global=True, is_an_edit=False)
        self.sent.append(route.path)

    async def request(self, name):
        self.asked += 1
        await self._http.request(Route("GET", name))


@pytest.fixture
async def line(monkeypatch):
    line = Line()
    monkeypatch.setattr(pacing, "monotonic", line.clock)
    await line.shut()
    return line


async def backlog(app, line, kind, size):
    sweeper, asked = Sweeper(app, Shards), line.asked
    sweeper.handlers[kind] = lambda _: line.request(kind)
    async with app.db.write() as tx:
        for subject in range(size):
            await jobs.wake(tx, kind, subject, 0)
    sweeper.sweep()
    await until(lambda: line.asked == asked + size)
    return sweeper


async def test_players_go_first_then_posts_then_reminders(app, line):
    kinds = JobKind.REMINDER, JobKind.LOOK_UP, JobKind.DAILY_POST, JobKind.MATCH, JobKind.RUSH
    sweepers = [await backlog(app, line, kind, 1) for kind in kinds]
    share = asyncio.create_task(line.request("share"))
    await asyncio.sleep(0)
    line.open()
    await asyncio.gather(share, *(sweeper.idle() for sweeper in sweepers))
    assert line.sent == ["match", "rush", "share", "daily_post", "reminder", "look_up"]


async def test_nothing_starves(app, line):
    sweepers = [await backlog(app, line, kind, 20) for kind in (JobKind.LOOK_UP, JobKind.MATCH)]
    line.open()
    await asyncio.gather(*(sweeper.idle() for sweeper in sweepers))
    assert line.sent[:10] == (["match"] * 4 + ["look_up"]) * 2


async def test_a_request_that_is_given_up_holds_up_no_other(line):
    first, second = (asyncio.create_task(line.request(name)) for name in ("first", "second"))
    await asyncio.sleep(0)
    first.cancel()
    line.open()
    await second
    assert line.sent == ["second"]


@pytest.mark.parametrize("processes", [1, 2, 3, 4])
async def test_processes_that_all_burst_at_once_keep_to_the_limit(processes):
    sent = []

    async def send(*_, **__):
        sent.append(time.monotonic())

    async def burst():
        pacing.pace(http := SimpleNamespace(request=send), 1 / processes)
        for _ in range(54 // processes):
            await http.request(None)

    await asyncio.gather(*(burst() for _ in range(processes)))
    assert sum(at < sent[0] + 0.999 for at in sent) <= 50
