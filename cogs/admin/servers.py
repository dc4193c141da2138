"""`/setup`, the welcome to a new server, and erasing a server after the bot is removed."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import jobs
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.features.accounts.service import languages
from bot.features.admin import service
from bot.features.admin.text.admin import WELCOME
from bot.features.privacy.service import tidying
from bot.gateway import permissions
from bot.gateway.client import Codebreaker
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.incoming import Interaction
from bot.gateway.languages import server_language
from bot.gateway.reply import answering
from bot.gateway.screen import PRIMARY, Screen, button
from cogs.accounts.options import choices, complete_zone, language_choices, servers_only
from cogs.admin.pickers import POSTABLE
from cogs.admin.setup import SHARES, set_up
from cogs.daily import ids as daily_ids
from cogs.guide import ids as guide_ids


class PostPlace(app_commands.Transformer[Codebreaker]):
    """An option for where the post goes. It needs no cache, which an archived thread is not in.

    discord.py's own for forums adds media channels, which Discord's OpenAPI description lacks.
    """

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return POSTABLE

    async def transform(self, _: Interaction, value: discord.abc.Snowflake, /) -> discord.Object:
        return discord.Object(value.id)


class Servers(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        bot.sweeper.handlers[JobKind.TIDY] = self.tidy
        bot.sweeper.handlers[JobKind.ERASE_SERVER] = partial(tidying.erase_server, bot.app)

    async def cog_load(self) -> None:
        await jobs.begin(self.app, JobKind.TIDY)
        await tidying.recall_erasures(self.app)

    @app_commands.command()
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        channel="A channel, forum or thread to post in (this channel at first)",
        time="When to post, such as 9am or 21:30 (09:00 at first)",
        timezone="A city or time zone (UTC at first)",
        role="A role to ping with each post",
        champion="A role for each week's winner",
        shares="Where shared results go (the channel at first)",
        language="The language of my posts (that of the server at first)",
    )
    @app_commands.choices(shares=choices(SHARES), language=language_choices())
    @app_commands.autocomplete(timezone=complete_zone)
    async def setup(
        self,
        interaction: Interaction,
        channel: app_commands.Transform[discord.Object, PostPlace] | None = None,
        time: str | None = None,
        timezone: str | None = None,
        language: str = "",
        role: discord.Role | None = None,
        champion: discord.Role | None = None,
        shares: str = "",
    ) -> None:
        """Start, change or pause the daily puzzle."""
        async with answering(interaction) as reply:
            chosen_ids = (each.id if each else 0 for each in (channel, role, champion))
            channel_id, role_id, champion_id = chosen_ids
            await set_up(
                reply,
                channel_id,
                role_id,
                champion_id,
                shares,
                language,
                time or "",
                timezone or "",
            )

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if (await service.set_present(self.app, guild.id, present=True)).channel_id:
            return  # it was set up before, and carries on
        say = await server_language(self.bot, guild.id)
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if permissions.can_post(channel.permissions_for(guild.me)):
                buttons = [
                    button(say("Play"), daily_ids.play(), PRIMARY),
                    button(say("How to play"), guide_ids.LOCK_RULES),
                ]
                welcome = Screen(say(WELCOME), buttons)
                with suppress(*DISCORD_TROUBLE):
                    await channel.send(view=welcome.view())
                return

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await service.set_present(self.app, guild.id, present=False)

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            await languages.follow_discord(self.app, after.id)

    @commands.Cog.listener("on_ready")
    async def reconcile(self) -> None:
        joined = {guild.id for guild in self.bot.guilds}  # those in an outage are listed too
        await service.reconcile(self.app, self.bot.served, joined)

    async def tidy(self, _: int) -> Instant:
        await self.reconcile()  # in case the database was away when the bot joined or left
        again_at = await tidying.tidy(self.app)
        self.bot.sweeper.sweep(JobKind.ERASE_SERVER)
        return again_at


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Servers(bot))
