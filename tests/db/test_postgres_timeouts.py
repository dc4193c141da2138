"""A slow statement, and a server that falls silent. The limits are shortened, never measured."""

import asyncio
import gc
from contextlib import suppress

import pytest

from bot.core.problem import Problem
from bot.db import postgres as driver
from bot.db import postgres_connection, shard_locks
from bot.db.claims import claim, is_claimed
from bot.db.engines import connect, snapshot
from tests.loopback import until

FOREVER = "SELECT pg_sleep(600)"


class Link:
    """A relay on loopback that can swallow everything, as a dead network does."""

    def __init__(self, port):
        self._port, self.writers, self.lost = port, [], set()
        self.silent, self.silent_after = False, None

    async def relay(self, *client):
        server = await asyncio.open_connection("127.0.0.1", self._port)
        self.writers += client[1], server[1]
        await asyncio.gather(self._pass(client[0], server[1]), self._pass(server[0], client[1]))

    async def _pass(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                self.silent |= bool(self.silent_after and self.silent_after in data)
                if not self.silent and writer not in self.lost:
                    writer.write(data)
        if not self.silent and writer not in self.lost:
            writer.close()


@pytest.fixture(autouse=True)
def _short_limits(monkeypatch):
    monkeypatch.setattr(driver, "GOODBYE_SECONDS", 0.5)
    monkeypatch.setitem(postgres_connection.OPTIONS, "timeout", 1)
    for module in (driver, postgres_connection, shard_locks):
        monkeypatch.setattr(module, "SILENT_SECONDS", 1)


@pytest.fixture
async def link(postgres):
    link = Link(postgres.port)
    async with await asyncio.start_server(link.relay, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        link.address = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        yield link
        for writer in link.writers:
            writer.close()


def be_patient(monkeypatch):
    monkeypatch.setitem(postgres_connection.OPTIONS, "timeout", 60)
    for module in (driver, postgres_connection):
        monkeypatch.setattr(module, "SILENT_SECONDS", 600)


async def ask(transaction, sql="SELECT 1"):
    async with transaction as tx:
        return await tx.value(sql)


@pytest.mark.parametrize("kind", ["read", "write"])
async def test_the_server_stops_a_slow_statement(postgres, kind, monkeypatch):
    be_patient(monkeypatch)
    monkeypatch.setattr(postgres_connection, "STATEMENT_SECONDS", 0.5)
    async with connect(postgres.new_database()) as db:
        with pytest.raises(Problem, match="statement timeout"):
            await ask(getattr(db, kind)(), FOREVER)
        assert await ask(db.write()) == 1


async def test_a_write_stops_waiting_for_a_migration(postgres, monkeypatch):
    be_patient(monkeypatch)
    monkeypatch.setattr(postgres_connection, "STATEMENT_SECONDS", 0.1)
    async with connect(postgres.new_database()) as db, db.rebuild():
        with pytest.raises(Problem, match="statement timeout"):
            await ask(db.write())


async def test_migrations_backups_and_copies_outlast_every_limit(postgres, monkeypatch):
    monkeypatch.setattr(postgres_connection, "STATEMENT_SECONDS", 0.1)
    address = postgres.new_database() + "?statement_timeout=1000"  # as some hosts set
    slow = "SELECT 1 FROM pg_sleep(2.5)"
    async with connect(address) as db:
        assert await asyncio.gather(ask(db.rebuild(), slow), ask(snapshot(address), slow)) == [1, 1]


@pytest.mark.parametrize("words", [b"BEGIN", b"SELECT 1", b"COMMIT"])
@pytest.mark.parametrize("kind", ["read", "write", "rebuild"])
async def test_a_silent_server_is_given_up_and_used_again_later(link, kind, words, monkeypatch):
    async with connect(link.address) as db:
        link.silent_after = words
        with pytest.raises(Problem, match="no answer"):
            await ask(getattr(db, kind)())
        link.silent, link.silent_after = False, None
        be_patient(monkeypatch)
        assert await ask(db.read()) == 1


async def test_a_backup_gives_up_a_session_that_the_server_has_lost(link):
    async def read_through_a_failover():
        async with snapshot(link.address) as tx, connect(link.address) as db:
            pid = await tx.value("SELECT pg_backend_pid()")
            link.lost.update(link.writers)
            await ask(db.read(), f"SELECT pg_terminate_backend({pid})")
            await tx.value("SELECT 1")

    with pytest.raises(Problem, match="no answer"):
        await read_through_a_failover()


async def test_nobody_queues_for_ever_behind_a_silent_server(link, monkeypatch):
    async with connect(link.address) as db:
        await ask(db.read())
        link.silent = True
        queue = [ask(kind()) for kind in (db.read, db.write) for _ in range(1000)]
        errors = await asyncio.gather(*queue, return_exceptions=True)
        assert {"no answer" in str(error) for error in errors} == {True}
        assert len(link.writers) < len(queue)  # not a dial each, one after another
        link.silent = False
        be_patient(monkeypatch)
        assert await ask(db.write()) == 1


async def test_a_stop_does_not_wait_for_a_silent_server(link, monkeypatch):
    be_patient(monkeypatch)
    async with connect(link.address) as db:
        link.silent_after = b"SELECT 1"
        writing = asyncio.create_task(ask(db.write()))
        await until(lambda: link.silent)
        writing.cancel()
        await asyncio.wait([writing])
    assert writing.cancelled()


async def test_claims_and_health_give_up_too(link):
    link.silent_after = b"pg_locks"
    with pytest.raises(Problem, match="no answer"):
        await is_claimed(link.address, None)
    link.silent = False
    with pytest.raises(Problem, match="no answer"):
        async with claim(link.address):
            pass


async def test_a_stop_at_any_moment_of_connecting_leaves_a_clean_log(postgres, caplog):
    address = postgres.new_database()
    for turns in range(40):
        async with connect(address) as db:
            asking = asyncio.create_task(ask(db.write()))
            for _ in range(turns):
                await asyncio.sleep(0)
            asking.cancel()
            await asyncio.wait([asking])
        await asyncio.sleep(0.01)
    gc.collect()
    assert not caplog.records
