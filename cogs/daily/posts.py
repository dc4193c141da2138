"""Sends each server its daily post, and keeps the count of solvers on it fresh."""

import asyncio
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.features.accounts.rules.servers import Server
from bot.features.daily.rules.posts import EDIT_EVERY, Post
from bot.features.daily.service import posts
from bot.features.leaderboards.service import podiums
from bot.gateway import channel_permissions
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import find_tried, only, picture_in, redraw, send_once, was_tried
from bot.gateway.languages import server_language
from bot.gateway.screen import Screen
from bot.gateway.sweeper import DISCORD_TROUBLE, Blocked
from cogs.daily.post import post_screen
from cogs.leaderboards.podiums import settle_podiums

PODIUM_SECONDS = 30


def _key(guild_id: int, day: Day) -> str:
    return f"post:{guild_id}:{day}"


class Posts(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        bot.sweeper.handlers |= {JobKind.DAILY_POST: self.send, JobKind.POST_EDIT: self.edit}
        bot.sweeper.handlers[JobKind.OLD_POSTS] = partial(posts.refresh_all, bot.app)

    async def send(self, guild_id: int) -> Instant | None:
        server, upcoming = await posts.schedule(self.app, guild_id)
        if upcoming is None or server.channel_id is None:
            return None
        day, due_at = upcoming
        if due_at > self.app.now():
            return due_at

        guild = self.bot.get_guild(guild_id)
        allowed = channel_permissions.granted(guild, server.channel_id)
        if guild is None or allowed is None or not channel_permissions.can_post(allowed):
            raise Blocked(f"cannot post in channel {server.channel_id} of server {guild_id}")
        with suppress(Blocked, *DISCORD_TROUBLE):  # then the next post carries it
            async with asyncio.timeout(PODIUM_SECONDS):
                await settle_podiums(self.bot, guild_id)
        await self._record_strays(server, server.channel_id, day)
        await podiums.give_to_post(self.app, guild_id, day)
        role = guild.get_role(server.role_id or 0)
        content = await posts.content(self.app, guild_id, day, role.id if role else None)
        key = _key(guild_id, day)
        solvers_shown = None if await was_tried(self.bot, key) else content.solvers
        message = await send_once(
            self.bot,
            server.channel_id,
            key,
            await post_screen(content, allowed, say=await server_language(self.bot, guild_id)),
            pings=only(role=content.role_id),
        )
        post = self._post(guild_id, day, message, content.role_id)
        await posts.record(self.app, post, solvers_shown, content.recap)
        return server.post_at(day + 1)

    async def _record_strays(self, server: Server, channel_id: int, before: Day) -> None:
        """One sent just before a long outage has its podium, and names that may have to go."""
        for day in await posts.missed(self.app, server.guild_id, before):
            if sent := await find_tried(self.bot, channel_id, _key(server.guild_id, day), Screen()):
                post = self._post(server.guild_id, day, sent, server.role_id)
                await posts.record(self.app, post, solvers_shown=None)

    def _post(self, guild_id: int, day: Day, sent: discord.Message, role_id: int | None) -> Post:
        return Post(
            *(guild_id, day, sent.channel.id, sent.id, role_id, self.app.now()),
            classic=not sent.flags.components_v2,
            pictured=picture_in(sent) is not None,
        )

    async def edit(self, message_id: int) -> Instant | None:
        if (post := await posts.find(self.app, message_id)) is None:
            return None
        if (ready_at := post.drawn_at + EDIT_EVERY) > self.app.now():
            return ready_at
        guild = self.bot.get_guild(post.guild_id)
        allowed = channel_permissions.granted(guild, post.channel_id)
        if guild is None or guild.unavailable or (allowed and not allowed.view_channel):
            raise Blocked(f"cannot reach channel {post.channel_id}")  # it may owe a name's removal
        if allowed:
            content = await posts.content(self.app, post.guild_id, post.day, post.role_id)
            say = await server_language(self.bot, post.guild_id)
            screen, pictured = await post_screen(content, allowed, post, say=say), post.pictured
            with suppress(discord.NotFound, discord.Forbidden):  # a deleted post stays deleted
                await redraw(
                    *(self.bot, post.channel_id, message_id, screen),
                    mentions=only(role=post.role_id),
                    same_picture=pictured,
                    key=_key(post.guild_id, post.day),
                )
                is_current = say is await server_language(self.bot, post.guild_id)
                pictured = screen.has_files and is_current  # or else it is drawn again
            await posts.note_drawn(self.app, message_id, pictured)
        return None


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Posts(bot))
