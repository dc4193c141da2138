import asyncio
import gc
import logging
import os
import random
import shutil
import sys
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from unittest.mock import patch

import discord
import pytest
import simcord
from hypothesis import settings as hypothesis_settings
from simcord import interactions

from bot.assembly import open_app
from bot.cli._collector import OBJECTS_BETWEEN_COLLECTIONS
from bot.core.config import Settings, is_postgres
from bot.core.jobs import Shards
from bot.core.language import LANGUAGES, Language
from bot.db import sqlite
from bot.db.opening import open_database
from bot.features.daily.rules.dated_locks import DatedLock
from bot.gateway.client import Codebreaker
from tests import network_guard, pseudo, translated_commands
from tests.clock import Clock
from tests.openapi import Spec, limit_problems
from tests.own_rows import keep_to_own_rows
from tests.postgres import Server
from tests.recount import assert_summaries_match_moves
from tests.world import Person, World, jobs_held

SLOW_FOLDERS = ("wire", "benchmarks", "demo")
FIXTURES_WITH_A_PROCESS = {"rig", "discord"}

network_guard.install()
translated_commands.remember()
DatedLock.make = cache(DatedLock.make)  # every flow has the same hard locks made ahead
# Or each process that a test starts would compile the whole bot again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--openapi", type=Path, help="check requests against Discord's openapi.json")
    parser.addoption("--postgres", action="store_true", help="run on PostgreSQL, not on SQLite")


def pytest_itemcollected(item):
    if item.path.parent.name in SLOW_FOLDERS or FIXTURES_WITH_A_PROCESS & {*item.fixturenames}:
        item.add_marker(pytest.mark.slow)
    if "world" in item.fixturenames:
        item.add_marker(pytest.mark.flow)


def pytest_collection_modifyitems(config, items):
    """With --postgres, the tests that use a database; without, all that need no PostgreSQL."""

    def wanted(item):
        if config.getoption("--postgres"):
            return {"database", "postgres"} & {*item.fixturenames}
        return "postgres" not in item.fixturenames

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    # The soaks are the longest. Begun last, one would keep every other worker idle.
    items[:] = sorted(filter(wanted, items), key=lambda item: item.path.name != "test_soak.py")


def pytest_collection_finish():
    gc.freeze()  # what is imported stays, so the collector need not go through it again and again
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(scope="session")
def spec(request):
    path = request.config.getoption("--openapi")
    return Spec(path) if path else None


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def postgres():
    with Server() as server:
        yield server


@pytest.fixture
def database(request, tmp_path, monkeypatch):
    if not request.config.getoption("--postgres"):
        return str(tmp_path / "codebreaker.db")
    monkeypatch.chdir(tmp_path)  # where its backups go
    server = request.getfixturevalue("postgres")
    if "quick_database" in request.fixturenames:
        return server.copy_of(request.getfixturevalue("migrated"))
    return server.emptied_database()


@pytest.fixture
def greek(tmp_path_factory, monkeypatch):
    """The pseudo-language, added as any is: by one .po file."""
    language = Language(pseudo.CODE, pseudo.write(tmp_path_factory.getbasetemp()))
    monkeypatch.setitem(LANGUAGES, pseudo.CODE, language)
    return language


@pytest.fixture
def clues():
    return "sealed"


@pytest.fixture
def settings(database, clues):
    return Settings(database=database, clues=clues, backups_kept=0)


@pytest.fixture(scope="session")
def migrated(request, tmp_path_factory):
    """An empty database. Copying it is far quicker than running every migration."""
    if request.config.getoption("--postgres"):
        empty = request.getfixturevalue("postgres").new_database()
    else:
        empty = tmp_path_factory.mktemp("migrated") / "codebreaker.db"

    async def migrate():
        async with open_database(Settings(database=str(empty))):
            pass

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return empty


@pytest.fixture
def quick_database(database, migrated, monkeypatch):
    """`database` is migrated already, and its commits do not wait for the disk."""
    if not is_postgres(database) and not Path(database).exists():
        shutil.copy(migrated, database)
    monkeypatch.setattr(sqlite, "WRITER_PRAGMAS", (*sqlite.WRITER_PRAGMAS, "synchronous = OFF"))


@pytest.fixture
async def app(settings, clock, quick_database):
    """Its secret is always the same, and so are its locks: tests repeat, and share their making."""
    async with AsyncExitStack() as stack:
        with patch("secrets.token_hex", lambda size: "5e" * size):
            opened = await stack.enter_async_context(open_app(settings, clock, random.Random(0)))
        keep_to_own_rows(opened.db)
        yield opened


@pytest.fixture
async def world(app, clock, spec, caplog, monkeypatch):
    """The real bot in simcord. A test fails on any error logged, bad request or wrong summary."""
    # Not `simcord.run`: a fixture's two halves run in different contexts.
    env = simcord.Env(Codebreaker(app, Shards()), settle_timeout=30)
    with jobs_held(env.bot):
        await env.start()
    world = World(env, app, clock)
    await world.sweep()
    monkeypatch.setattr(interactions, "base_payload", world.localised(interactions.base_payload))
    yield world
    await env.shutdown()
    env.raise_errors()
    for request in env.http_requests:
        assert not limit_problems(request.json)
        assert not (spec and spec.problems(request.method, request.path, request.json))
    logged = (r for phase in ("setup", "call", "teardown") for r in caplog.get_records(phase))
    assert not [record.getMessage() for record in logged if record.levelno >= logging.ERROR]
    await assert_summaries_match_moves(world.app)


@pytest.fixture
async def tiled(world):
    """The same world, once the tiles are on Discord."""
    await world.upload_tiles()
    return world


@pytest.fixture
async def crown(world):
    """A plain role, which the admin has made the champion's."""
    managing = discord.Permissions(manage_guild=True, manage_roles=True)
    world.owners = world.guild.create_role("Owners", permissions=managing)
    user = world.env.create_user("Boss")
    world.boss = Person(
        world, user, world.guild.add_member(user, roles=[world.owners]), world.channel
    )
    role = world.guild.create_role("Champion")
    assert "⚠️" not in await world.boss.slash("setup", champion=role)
    return role
