"""The real bot on the loopback Discord, with handles on its life, its time and its database."""

import asyncio
import resource
import signal
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager, suppress

from bot.core.config import Settings
from bot.gateway.screen import Accent
from tests.loopback import Discord, until, walk
from tests.soak.forker import fork

PATIENCE_S = 60  # for what takes a moment on a quiet machine


def controls(message):
    """The ids of a message's buttons and selects."""
    return [part["custom_id"] for part in walk(message["components"]) if "custom_id" in part]


def control(message, name):
    """The id of the first control with this name, and any arguments given, or None."""
    return next((c for c in controls(message) if f"{c}:".startswith(f"{name}:")), None)


def is_notice(message):
    """It calls a player back to their game."""
    return message["content"].startswith(("<@", "⏳"))


def is_warning(message):
    accents = [part.get("accent_color") for part in message["components"]]
    return Accent.WARNING in accents or message["content"].startswith("⏳")


def accepted(reply):
    """Whether the player saw an answer that is neither a refusal nor an apology."""
    return bool(reply.message) and not is_warning(reply.message)


class Rig:
    """One process, on SQLite."""

    shards = 1
    can_fill_disk = hasattr(resource, "prlimit")

    @classmethod
    @asynccontextmanager
    async def running(cls, folder, *plants, **world):
        async with Discord(shards=cls.shards, **world) as discord:
            rig = cls(discord, folder, plants)
            try:
                await rig.start()
                yield rig
            finally:
                await rig.stop()

    def __init__(self, discord, folder, plants):
        self.discord, self.database = discord, folder / "data/codebreaker.db"
        self.folder, self._plants = folder, plants
        self._processes, self._reader = {}, None  # by shard
        self._earlier_log = ""

    @property
    def log(self):
        """What every process so far has written."""
        return self._earlier_log + "".join(each.output for each in self._processes.values())

    @property
    def alive(self):
        return bool(self._processes) and not any(p.ended.done() for p in self._processes.values())

    @property
    def has_crashed(self):
        return any(p.returncode not in (None, -signal.SIGKILL) for p in self._processes.values())

    @property
    def settings(self):
        return Settings(database=str(self.database), backup_folder=self.folder / "data/backups")

    def now(self):
        return int(self.discord.clock.time() * 1000)

    async def start(self):
        """Starts each process that is not running."""
        self._close_reader()  # so that the bot itself recovers the write-ahead log
        for shard in range(self.shards):
            if (old := self._processes.get(shard)) is None or old.ended.done():
                self._earlier_log += old.output if old else ""
                self._processes[shard] = await self._fork(shard)
                self._processes[shard].ended.add_done_callback(self._mourn)
        await asyncio.gather(*(each.ready(PATIENCE_S) for each in self._processes.values()))

    def _fork(self, _shard):
        return fork(self.discord, self.folder, self._plants)

    def kill(self, number=signal.SIGKILL):
        for process in self._processes.values():
            process.send_signal(number)

    async def stop(self, number=signal.SIGKILL, only=None):
        """Ends every process, or that of one shard, and gives the set of their exit statuses."""
        ending = {n: each for n, each in self._processes.items() if only in (None, n)}
        for process in ending.values():
            process.send_signal(number)
        statuses = [await asyncio.wait_for(each.wait(), PATIENCE_S) for each in ending.values()]
        await until(lambda: not any(map(self.discord.gateway.connected, ending)))
        self.discord.abandon_disconnected()
        self._close_reader()
        return set(statuses)

    async def restart(self, **downtime):
        await self.stop()
        self.discord.clock.jump(**downtime)
        await self.start()

    @asynccontextmanager
    async def dying_in(self, route, **effects):
        """Discord stores the next such request, and the bot is killed before it hears so.

        It is back, and has caught up, once the block ends and the request's nonce has expired.
        """
        fault = self.discord.faults.add(
            route, hang=True, on_stored=lambda _: self.kill(), **effects
        )
        yield
        await until(lambda: fault.fired and not self.alive)
        await self.restart(seconds=self.discord.messages.nonce_window_s + 1)
        await self.settle()

    def rows(self, sql, *args):
        if self._reader is None:
            address = f"{self.database.as_uri()}?mode=ro"
            self._reader = sqlite3.connect(address, uri=True, isolation_level=None)
            self._reader.row_factory = sqlite3.Row
        return self._reader.execute(sql, args).fetchall()

    def column(self, sql, *args):
        return [row[0] for row in self.rows(sql, *args)]

    def value(self, sql, *args):
        return next(iter(self.column(sql, *args)), None)

    @contextmanager
    def snapshot(self):
        self.rows("BEGIN")
        try:
            yield
        finally:
            self.rows("ROLLBACK")

    def due_jobs(self):
        return self.rows("SELECT * FROM jobs WHERE due_at <= ?", self.now())

    async def settle(self):
        """Waits until every job that is due has run, or has failed and been put off."""

        def due():
            return {(job["kind"], job["subject"]) for job in self.due_jobs()}

        while waiting := due():  # a deletion's edits can take minutes, so only a standstill fails
            await until(lambda: waiting - due())

    async def pass_time(self, **duration):
        """Jumps the clock as if the bot had been up throughout, at a moment when it is idle."""
        while True:
            await self.settle()
            async with self.locked() as writer:
                if not self.due_jobs():
                    before = self.now()
                    self.discord.clock.jump(**duration)
                    skipped = self.now() - before
                    writer.execute("UPDATE heartbeats SET seen_at = seen_at + ?", [skipped])
                    return

    @asynccontextmanager
    async def locked(self):
        """Holds the database's write lock, as another program might."""
        with closing(
            sqlite3.connect(self.database, PATIENCE_S, 0, None, check_same_thread=False)
        ) as writer:
            await asyncio.to_thread(writer.execute, "BEGIN IMMEDIATE")
            yield writer
            writer.execute("COMMIT")

    @contextmanager
    def full_disk(self, room=0):
        """The bot's process alone can write to no file past its first `room` bytes."""
        pid = self._processes[0].pid
        limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, limits[1]))
        try:
            yield
        finally:
            if self.alive:
                with suppress(ProcessLookupError):
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)

    async def spoil(self, table):
        """Scribbles on its first page, under the running bot."""
        page = self.value("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
        size = self.value("PRAGMA page_size")
        self._close_reader()  # closing the file below drops this process's locks on it
        with closing(sqlite3.connect(self.database, PATIENCE_S)) as writer:
            writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with self.database.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(bytes(size))
        await self.pass_time(seconds=1)  # whose write empties the bot's caches

    def damage(self):
        """What the database itself finds wrong with it."""
        found = self.column("PRAGMA integrity_check") + self.column("PRAGMA foreign_key_check")
        return [problem for problem in found if problem != "ok"]

    def lose_database(self):
        for file in self.database.parent.glob(f"{self.database.name}*"):
            file.unlink()

    def showing(self, channel, name):
        """The public messages in a channel that have this control, oldest first."""
        return [message for message in self.discord.public(str(channel)) if control(message, name)]

    def _mourn(self, _):
        # Its last requests may still be in the sockets.
        asyncio.get_running_loop().call_later(0.05, self.discord.abandon_disconnected)

    def _close_reader(self):
        if self._reader:
            self._reader.close()
            self._reader = None
