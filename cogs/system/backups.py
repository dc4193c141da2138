"""Backs the database up once a day, and checks each minute that the backup and journal exist."""

import asyncio
import logging

from discord.ext import commands

from bot.app import jobs, journal
from bot.app.backups import DaysBackup, keep_backups
from bot.core.jobs import JobKind
from bot.core.problem import Problem
from bot.core.time import HOUR, MINUTE, Instant
from bot.features.privacy.service.replay import replay
from bot.gateway.client import Codebreaker
from bot.gateway.sweeper import JOB_SECONDS

log = logging.getLogger(__name__)


class Backups(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        self._saving: asyncio.Task[Instant] | None = None
        self._last: DaysBackup | None = None
        self._copied: journal.Copied | None = None
        bot.sweeper.handlers[JobKind.BACKUP] = self.back_up

    async def cog_load(self) -> None:
        await replay(self.app)
        await jobs.begin(self.app, JobKind.BACKUP)

    async def cog_unload(self) -> None:
        if self._saving:
            self._saving.cancel()
            await asyncio.wait([self._saving])

    async def back_up(self, _: int) -> Instant:
        # A task of its own, since a big database takes longer than a job is given.
        saving = self._saving = self._saving or asyncio.create_task(self._save())
        await asyncio.wait([saving], timeout=JOB_SECONDS / 2)
        if not saving.done():
            return self.app.now()
        self._saving = None
        return saving.result()

    async def _save(self) -> Instant:
        try:
            try:
                saved = await keep_backups(self.app, self._last)
            finally:  # a database that cannot be saved is the likeliest to be restored
                self._copied = await journal.keep_copy(self.app, self._copied)
        except Problem as problem:
            log.error("No backup was made, so it will be tried again in an hour. %s", problem)
            return self.app.now() + HOUR
        now = self.app.now()
        if saved.file and saved != self._last:
            self.bot.metrics.backed_up(now)
        self._last = saved
        return now - now % MINUTE + MINUTE


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Backups(bot))
