"""The order in which waiting requests go."""

import asyncio
from types import SimpleNamespace

import pytest
from discord.http import Route

from bot import pacing
from bot.rules.jobs import Kind, Shards
from bot.storage import jobs
from bot.sweeper import Sweeper
from tests.loopback import until


class Line:
    """Requests queue behind Discord's global gate until it is opened."""

    def __init__(self):
        self.sent, self.asked, self.gate = [], 0, asyncio.Event()
        self._http = SimpleNamespace(request=self._send, _global_over=self.gate)
        pacing.pace(self._http, 10)

    async def _send(self, route):
        self.sent.append(route.path)

    async def request(self, name):
        self.asked += 1
        await self._http.request(Route("GET", name))


@pytest.fixture
def line():
    return Line()


async def backlog(install, line, kind, size):
    sweeper, asked = Sweeper(install, Shards), line.asked
    sweeper.handlers[kind] = lambda _: line.request(kind)
    async with install.db.write() as tx:
        for subject in range(size):
            await jobs.wake(tx, kind, subject, 0)
    sweeper.sweep()
    await until(lambda: line.asked == asked + size)
    return sweeper


async def test_players_go_first_then_posts_then_reminders(install, line):
    kinds = Kind.REMINDER, Kind.LOOK_UP, Kind.DAILY_POST, Kind.MATCH, Kind.RUSH
    sweepers = [await backlog(install, line, kind, 1) for kind in kinds]
    share = asyncio.create_task(line.request("share"))
    await asyncio.sleep(0)
    line.gate.set()
    await asyncio.gather(share, *(sweeper.idle() for sweeper in sweepers))
    assert line.sent == ["match", "rush", "share", "daily_post", "reminder", "look_up"]


async def test_nothing_starves(install, line):
    sweepers = [await backlog(install, line, kind, 20) for kind in (Kind.LOOK_UP, Kind.MATCH)]
    line.gate.set()
    await asyncio.gather(*(sweeper.idle() for sweeper in sweepers))
    assert line.sent[:10] == (["match"] * 4 + ["look_up"]) * 2


async def test_a_request_that_is_given_up_holds_up_no_other(line):
    first, second = (asyncio.create_task(line.request(name)) for name in ("first", "second"))
    await asyncio.sleep(0)
    first.cancel()
    line.gate.set()
    await second
    assert line.sent == ["second"]
