"""Sends each server its daily post, and keeps the count of solvers on it fresh."""

import asyncio
from contextlib import suppress

import discord
from discord.ext import commands

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.messages import UNKNOWN, Message
from bot.core.time import Instant
from bot.features.accounts.rules.servers import Server
from bot.features.daily.rules.posts import EDIT_EVERY, Post, PostContent
from bot.features.daily.service import posts
from bot.features.leaderboards.service import podiums
from bot.gateway import messages, permissions
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import only
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.languages import server_language
from bot.gateway.sweeper import Blocked
from cogs.daily.post import post_screen
from cogs.leaderboards.podiums import settle_podiums

PODIUM_SECONDS = 30


async def _stored(bot: Codebreaker, guild_id: int, day: Day, channel_id: int) -> Message:
    message = Message(f"post:{guild_id}:{day}", JobKind.DAILY_POST, guild_id, guild_id, channel_id)
    return await messages.stored(bot, message)


class Posts(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        bot.sweeper.handlers |= {JobKind.DAILY_POST: self.send, JobKind.POST_EDIT: self.edit}

    async def send(self, guild_id: int) -> Instant | None:
        server, upcoming = await posts.schedule(self.app, guild_id)
        if upcoming is None or server.channel_id is None:
            return None
        day, due_at = upcoming
        if due_at > self.app.now():
            return due_at

        guild = self.bot.get_guild(guild_id)
        allowed = permissions.granted(guild, server.channel_id)
        if guild is None or allowed is None or not permissions.can_post(allowed):
            raise Blocked(f"cannot post in channel {server.channel_id} of server {guild_id}")
        with suppress(Blocked, *DISCORD_TROUBLE):  # then the next post carries it
            async with asyncio.timeout(PODIUM_SECONDS):
                await settle_podiums(self.bot, guild_id)
        await self._record_strays(server, server.channel_id, day)
        await podiums.give_to_post(self.app, guild_id, day)
        role = guild.get_role(server.role_id or 0)
        content = await posts.content(self.app, guild_id, day, role.id if role else None)
        say = await server_language(self.bot, guild_id)
        screen = await post_screen(content, say, notifies=bool(role), pictured=allowed.attach_files)
        message = await _stored(self.bot, guild_id, day, server.channel_id)
        message = await messages.post(self.bot, message, screen, only(role=content.role_id))
        shown = content if messages.shows(self.bot, message, screen) else None
        await self._record(message, day, content.role_id, shown)
        return server.post_at(day + 1)

    async def _record_strays(self, server: Server, channel_id: int, before: Day) -> None:
        """Finds a post that was sent just before a long outage, since it may have names to lose."""
        for day in await posts.missed(self.app, server.guild_id, before):
            stray = await _stored(self.bot, server.guild_id, day, channel_id)
            if (stray := await messages.locate(self.bot, stray)).message_id:
                await messages.note_shown(self.bot, stray, None)
                await self._record(stray, day, server.role_id, None)

    async def _record(
        self, sent: Message, day: Day, role_id: int | None, shown: PostContent | None
    ) -> None:
        post = Post(sent.guild_id, day, sent.channel_id, sent.message_id or 0, role_id)
        await posts.record(self.app, post, shown)

    async def edit(self, message_id: int) -> Instant | None:
        if (post := await posts.find(self.app, message_id)) is None:
            return None
        message = await _stored(self.bot, post.guild_id, post.day, post.channel_id)
        if (ready_at := message.drawn_at + EDIT_EVERY) > self.app.now():
            return ready_at
        guild = messages.require_server(self.bot, post.guild_id)
        if (allowed := permissions.granted(guild, post.channel_id)) is None:
            return None
        if not allowed.view_channel:
            raise Blocked(f"cannot reach channel {post.channel_id}")  # it may owe a name's removal
        content = await posts.content(self.app, post.guild_id, post.day, post.role_id)
        say = await server_language(self.bot, post.guild_id)
        pictured = allowed.attach_files or bool(message.picture)
        screen = await post_screen(content, say, notifies=message.classic, pictured=pictured)
        # Only a change of language alters its picture, and that clears `picture`.
        keep = message.picture == UNKNOWN or not allowed.attach_files
        with suppress(discord.NotFound, discord.Forbidden):  # a deleted post stays deleted
            mentions = only(role=post.role_id)
            await messages.edit(self.bot, message, screen, mentions, keep_picture=keep)
        return None


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Posts(bot))
