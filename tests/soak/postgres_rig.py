"""The soak's rig on PostgreSQL, with a process for each of two shards."""

import asyncio
import re
from contextlib import asynccontextmanager, closing
from threading import Thread

import asyncpg

from bot.db.postgres_connection import LOCKS, numbered
from tests.postgres import Server
from tests.soak.forker import fork
from tests.soak.rig import Rig


class Session:
    """A connection that blocks, as SQLite's does, since the soak's checks cannot await."""

    def __init__(self, address):
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._raw = self._wait(asyncpg.connect(address))

    def execute(self, sql, args=()):
        sql = numbered(re.sub(r"\?(\d)", r"$\1", sql))
        return self._wait(self._raw.fetch(sql, *(a + 0 if type(a) is bool else a for a in args)))

    def close(self):
        self._wait(self._raw.close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


class PostgresRig(Rig):
    shards = 2
    can_fill_disk = False

    @classmethod
    @asynccontextmanager
    async def running(cls, folder, *plants, **world):
        with Server() as cls._server:
            async with super().running(folder, *plants, **world) as rig:
                yield rig

    def __init__(self, discord, folder, plants):
        super().__init__(discord, folder, plants)
        discord.gateway.session_start_limit["max_concurrency"] = self.shards  # so neither waits
        self.database = self._server.emptied_database()

    def _fork(self, shard):
        args = "--shards", str(self.shards), "--shard-ids", str(shard)
        env = {
            "CODEBREAKER_DATABASE": self.database,
            "CODEBREAKER_BACKUP_FOLDER": str(self.settings.backups),
        }
        return fork(self.discord, self.folder, self._plants, args, env)

    def rows(self, sql, *args):
        self._reader = self._reader or Session(self.database)
        snapshot = "BEGIN ISOLATION LEVEL REPEATABLE READ"
        return self._reader.execute(snapshot if sql == "BEGIN" else sql, args)

    @asynccontextmanager
    async def locked(self):
        with closing(Session(self.database)) as writer:
            writer.execute("BEGIN")
            await asyncio.to_thread(writer.execute, f"SELECT pg_advisory_xact_lock({LOCKS}, 0)")
            yield writer
            writer.execute("COMMIT")

    def cut_transactions(self):
        """Ends the sessions that are in mid-transaction, as a failover would. Gives how many."""
        sql = """SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity
                 WHERE application_name = 'codebreaker' AND state = 'idle in transaction'"""
        return self.value(sql)

    def damage(self):
        return []  # it checks its keys as it goes, and has no check of its pages

    def lose_database(self):
        self._server.emptied_database()
