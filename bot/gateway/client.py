"""The Discord client: it loads the cogs, syncs their commands and wakes the sweeper."""

import asyncio
import inspect
import json
import logging
import pkgutil
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from http import HTTPStatus
from importlib import import_module
from types import ModuleType
from zlib import crc32

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import startup
from bot.app.context import App
from bot.core.jobs import Shards
from bot.core.language import LANGUAGES
from bot.core.metrics import Metrics
from bot.core.tiles import Tile
from bot.gateway.buckets import use_buckets
from bot.gateway.pacing import pace
from bot.gateway.permissions import NEEDED
from bot.gateway.sweeper import Sweeper
from bot.gateway.tiles import TileKeeper
from bot.gateway.translator import Translator
from bot.gateway.true_clock import TrueClock

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(**dict.fromkeys(NEEDED, True))
GOODBYE_SECONDS = 3  # for answers under way to finish, when the bot stops
FEW_LOGINS = 0.1  # of the day's allowance

# The bot has no use for voice, so it need not warn that those libraries are missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@cache
def cog_modules() -> list[ModuleType]:
    """Imports everything in `cogs`, which registers the handlers of its controls."""
    found = pkgutil.walk_packages(import_module("cogs").__path__, "cogs.")
    return [import_module(module.name) for module in found if not module.ispkg]


def login_pause(limits: discord.SessionStartLimits, shards: int) -> float:
    """How many seconds to wait before logging in, so that the day's last few logins last the day.

    Discord resets the token of a bot that logs in too often.
    """
    if limits.remaining - shards >= limits.total * FEW_LOGINS:
        return 0
    return limits.reset_after / 1000 * shards / max(limits.remaining, shards)


class Codebreaker(commands.AutoShardedBot):
    def __init__(self, app: App, shards: Shards | None = None) -> None:
        """With no `shards`, it runs as many as Discord recommends."""
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_ratelimit_timeout=30,  # a 429 that asks for longer is raised, not slept on
        )
        if shards:
            self.shard_count, self.shard_ids = shards.count, list(shards.ids)
        self.app = app
        self.metrics = Metrics()
        self.clock = app.now if isinstance(app.now, TrueClock) else None
        self.sweeper = Sweeper(app, lambda: self.served if self.online else None, self.clock)
        self.tiles = TileKeeper(self, app.extensions(Tile), lambda: 0 in self.served.ids)
        self.answering: set[asyncio.Task[object]] = set()
        self._login_buckets = 1

    @property
    def served(self) -> Shards:
        """The shards that this process runs."""
        count = self.shard_count or 1
        return Shards(count, tuple(self.shard_ids or range(count)))

    @property
    def online(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    def utcnow(self) -> datetime:
        """The time by Discord's clock, for comparing with the times inside its ids."""
        return discord.utils.utcnow() - timedelta(
            milliseconds=self.clock.error if self.clock else 0
        )

    def invite_link(self, guild_id: int | None = None, also: Iterable[str] = ()) -> str:
        asked = PERMISSIONS | discord.Permissions(**dict.fromkeys(also, True))
        link = discord.utils.oauth_url(self.application_id or 0, permissions=asked)
        return f"{link}&guild_id={guild_id}" if guild_id else link

    @property
    def install_link(self) -> str | None:
        """The link that adds the commands to a person's own account, if they can be."""
        link = discord.utils.oauth_url(self.application_id or 0, scopes=["applications.commands"])
        return f"{link}&integration_type=1" if self.tree.allowed_installs.user else None

    async def serve(self, token: str) -> None:
        """Logs in, and answers until closed."""
        use_buckets(self.http, self.utcnow)
        if self.clock:
            await self.clock.verify()
        await self.login(token)
        limits = await self.fetch_session_start_limits()
        self._login_buckets = limits.max_concurrency
        if pause := login_pause(limits, len(self.served.ids)):
            log.warning(
                "Only %d of today's %d Discord logins remain, so waiting %d seconds. "
                "Is something restarting the bot again and again?",
                limits.remaining,
                limits.total,
                pause,
            )
            await asyncio.sleep(pause)
        # Only now: logging in takes a few requests, one after another, which need no spacing.
        pace(self.http, len(self.served.ids) / self.served.count)
        self.sweeper.start()
        keeping_tiles = asyncio.create_task(self.tiles.keep())
        try:
            await self.connect()
        finally:
            keeping_tiles.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if len(self.served.ids) < self.served.count:  # take turns with the other processes
            try:
                return await startup.wait_to_log_in(self.app, (shard_id or 0) % self._login_buckets)
            except Exception as error:  # a shard must be able to reconnect without the database
                log.warning("Logging in without waiting for other processes: %r", error)
        return await super().before_identify_hook(shard_id, initial=initial)

    async def setup_hook(self) -> None:
        for module in cog_modules():
            if inspect.iscoroutinefunction(setup := getattr(module, "setup", None)):
                await setup(self)
        application = self.application
        self.offer_to_people(bool(application and application.user_integration_config is not None))
        if 0 in self.served.ids:
            await self._register_commands()
        log.info("Invite the bot: %s", self.invite_link())
        if self.install_link:
            log.info("Add it to your own account: %s", self.install_link)

    async def on_ready(self) -> None:
        log.info("Ready in %d server(s)", len(self.guilds))
        self.sweeper.sweep()

    async def close(self) -> None:
        await self.sweeper.stop()
        if self.answering:
            await asyncio.wait(self.answering, timeout=GOODBYE_SECONDS)
        await super().close()

    def offer_to_people(self, is_offered: bool) -> None:
        """Sets whether commands reach user installs and group DMs, unless they say otherwise."""
        self.tree.allowed_installs.user = self.tree.allowed_contexts.private_channel = is_offered

    async def _register_commands(self) -> None:
        try:
            await self._sync_commands()
        except discord.HTTPException as refused:
            if refused.status != HTTPStatus.BAD_REQUEST or not self.install_link:
                raise
            log.warning(
                "Discord refused the commands for user installs, so they are for servers only. "
                "Check User Install on the portal's Installation page. It said: %s",
                refused,
            )
            self.offer_to_people(False)
            await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Sends Discord the list of slash commands, unless it has that list already."""
        ours = {command.name: command.to_dict(self.tree) for command in self.tree.get_commands()}
        # The catalogues stand for the translations, so that an ordinary start need parse none.
        catalogues = [(code, crc32(each.source)) for code, each in LANGUAGES.items()]
        fingerprint = self.app.digest(
            self.application_id, json.dumps(ours, sort_keys=True), catalogues
        )
        # Names are compared too, in case another program has replaced the list since.
        if fingerprint == await startup.synced_commands(self.app) and ours.keys() == {
            command.name for command in await self.tree.fetch_commands()
        }:
            return
        await self.tree.set_translator(Translator())
        await self.tree.sync()
        await self.tree.set_translator(None)  # frees the catalogues that it loaded
        await startup.note_synced_commands(self.app, fingerprint)
        log.info("Synced %d commands", len(ours))
