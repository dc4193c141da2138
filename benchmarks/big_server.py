"""What the benchmarks of one big server's chores share: the bot, and a bystander elsewhere."""

import asyncio
import shutil
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from benchmarks import history
from benchmarks.bystander import Bystander
from benchmarks.ratios import show
from benchmarks.rig import Rig, require
from bot.db import backups
from bot.db.database import Database
from bot.db.engines import connect
from tests.postgres import Server

BIG = history.guild_id(0)
STRANGER = 1000
MOST_MB = 30
LOOK_EVERY_S = 0.1


@dataclass(frozen=True)
class BigServer:
    ours: Rig
    db: Database
    bystander: Bystander

    async def value(self, sql, *args):
        async with self.db.read() as tx:
            return await tx.value(sql, *args)

    async def until(self, sql, *args):
        while True:
            await asyncio.sleep(LOOK_EVERY_S)
            if await self.value(sql, *args):
                return

    async def watch(self, name, start, kind):
        """Reports on the time from `start` until the big server's job of this kind has ended."""
        before = peak = self.ours.resident_mb()

        async def until_done():
            nonlocal peak
            task, is_begun = asyncio.ensure_future(start), False
            job = "SELECT 1 FROM jobs WHERE kind = ? AND subject = ?", kind, BIG
            while not is_begun or await self.value(*job):
                is_begun = task.done()
                await asyncio.sleep(LOOK_EVERY_S)
                peak = max(peak, self.ours.resident_mb())
            task.result()

        await self.bystander.amid(name, until_done())
        show("  growth in memory, MB", peak - before, digits=1, at_most=MOST_MB)

    async def require_no(self, table):
        left = await self.value(f"SELECT COUNT(*) FROM {table} WHERE guild_id = ?", BIG)
        require(not left, f"{left:,} {table} were kept")


@asynccontextmanager
async def big_server(scale):
    async with AsyncExitStack() as stack:
        address = None
        if scale.postgres:
            address = stack.enter_context(Server()).new_database()
            with tempfile.TemporaryDirectory(dir=scale.original.parent) as folder:
                await backups.copy(shutil.copy(scale.original, folder), address)
        discord = scale.discord()
        discord.patience_s = 300
        ours = await stack.enter_async_context(scale.bot(discord, address))
        db = await stack.enter_async_context(connect(str(ours.database)))
        await ours.post()
        bystander = Bystander.at_the_daily(discord, STRANGER, where=discord.general[1])
        await bystander.rest(scale)
        yield BigServer(ours, db, bystander)
