"""`codebreaker run` as a real process, on the loopback Discord."""

import asyncio
import json
import os
import re
import signal
from datetime import UTC, datetime
from functools import partial

import aiohttp
import psutil
import pytest
from discord import SessionStartLimits

from bot.gateway.client import login_pause
from tests.loopback import TOKEN, Discord, until
from tests.postgres import free_port
from tests.world import solution

CLI = "bot.cli:main"


@pytest.fixture
async def discord():
    async with Discord(now=datetime(2026, 3, 2, 12, tzinfo=UTC)) as running:
        yield running


@pytest.fixture
def start(discord, tmp_path):
    return partial(discord.start, CLI, cwd=tmp_path)


async def finished(starting):
    process = await starting
    return await process.wait(), process.output


async def test_an_operator_can_watch_it_and_learns_no_secret(discord, start, tmp_path):
    port = free_port()
    env = {"LOG_LEVEL": "debug", "LOG_FORMAT": "json", "METRICS": port}
    bot = await start("run", env={f"CODEBREAKER_{name}": value for name, value in env.items()})
    code = solution((await discord.slash("daily", user=7)).text)
    await discord.slash("guess", user=7, code="x")
    discord.faults.add("POST /interactions/*", status=429, retry_after=0.01)
    await discord.slash("guess", user=7, code=code)
    await until(lambda: "Backed up" in bot.output)

    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        metrics = await response.text()
    assert 'codebreaker_interactions_total{outcome="refused"} 1.0' in metrics
    assert "codebreaker_online 1.0" in metrics
    sockets = psutil.Process(bot.pid).net_connections()
    assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == ["127.0.0.1"]
    assert {f.stat().st_mode & 0o077 for f in (tmp_path / "data").rglob("*")} == {0}
    assert await finished(start("health", wait=False)) == (0, "Healthy.\n")

    discord.faults.add("POST /interactions/*", cut=True, times=9)
    discord.patience_s = -2.5
    await discord.slash("daily", user=7)
    await until(lambda: "Could not answer" in bot.output)
    bot.send_signal(signal.SIGSTOP)
    discord.clock.jump(minutes=2)
    status, words = await finished(start("health", wait=False))
    assert (status, "last worked" in words) == (1, True)

    bot.send_signal(signal.SIGCONT)
    bot.send_signal(signal.SIGINT)
    assert await bot.wait() == 0
    assert "not running" in (await finished(start("health", wait=False)))[1]
    entries = [json.loads(line) for line in bot.output.splitlines()]
    logged = [entry["message"] + entry.get("traceback", "") for entry in entries]
    for secret in (TOKEN, code, *(f"{r.id}/{token}" for token, r in discord.replies.items())):
        assert not [line for line in logged if re.search(rf"\b{re.escape(secret)}\b", line)]


@pytest.mark.parametrize("route", ["GET /users/@me", "PUT */commands"])
async def test_it_stops_cleanly_while_discord_hangs(discord, start, route):
    fault = discord.faults.add(route, hang=True)
    bot = await start("run", wait=False)
    await until(lambda: fault.fired)
    bot.terminate()
    bot.send_signal(signal.SIGINT)
    assert await bot.wait() == 0
    assert bot.output.split()[1:] == ["INFO", "Stopped"], bot.output


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux lets `kill` name a thread")
async def test_it_stops_whichever_thread_is_handed_the_signal(discord, start):
    fault = discord.faults.add("GET /users/@me", hang=True)  # so that nothing else wakes it
    bot = await start("run", wait=False)
    await until(lambda: fault.fired)
    process = psutil.Process(bot.pid)
    await until(lambda: process.status() == psutil.STATUS_SLEEPING)
    os.kill(next(each.id for each in process.threads() if each.id != bot.pid), signal.SIGTERM)
    assert await asyncio.wait_for(bot.wait(), 30) == 0
    assert bot.output.split()[1:] == ["INFO", "Stopped"], bot.output


async def test_an_answer_under_way_is_finished_before_it_stops(discord, start):
    bot = await start("run")
    fault = discord.faults.add("POST /interactions/*", status=429, retry_after=0.3)
    asking = asyncio.create_task(discord.slash("daily", user=7))
    await until(lambda: fault.fired)
    bot.terminate()
    assert "Crack the Code" in (await asking).text
    assert await bot.wait() == 0


async def test_it_waits_when_few_logins_remain(discord, start):
    discord.gateway.session_start_limit["remaining"] = 3
    bot = await start("run", wait=False)
    await until(lambda: "Only 3 of today's 1000" in bot.output)
    bot.terminate()
    assert (await bot.wait(), discord.gateway.identifies) == (0, 0)


@pytest.mark.parametrize("shards", [1, 16])
def test_a_crash_loop_never_spends_a_login_that_it_lacks(shards):
    remaining, seconds, pauses = 1000, 86_400, []
    while True:
        limits = SessionStartLimits(
            total=1000, remaining=remaining, reset_after=seconds * 1000, max_concurrency=1
        )
        pauses.append(login_pause(limits, shards))
        if (seconds := seconds - pauses[-1] - 1) <= 0:
            break
        remaining -= shards
        assert remaining >= 0
    assert not any(pauses[: 850 // shards])
