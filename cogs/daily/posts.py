"""Sends each server its daily post, and keeps the solvers on it fresh."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import UNKNOWN, Message
from bot.core.time import Instant
from bot.features.accounts.rules.servers import Server
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.posts import EDIT_EVERY, Post, PostContent
from bot.features.daily.service import posts
from bot.features.daily.text import post as words
from bot.features.leaderboards.service import podiums
from bot.features.leaderboards.text.podiums import podium
from bot.gateway import messages, permissions
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import only
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.languages import server_language
from bot.gateway.screen import PRIMARY, Screen, button, drawn
from bot.gateway.sweeper import Blocked
from cogs.daily import ids
from cogs.daily.board import standings_button
from cogs.daily_pegs import ids as pegs_ids
from cogs.guide import ids as guide_ids
from cogs.leaderboards.podiums import settle_podiums

PODIUM_SECONDS = 30  # the longest that a post waits for a podium to be counted


async def _stored(bot: Codebreaker, guild_id: int, day: Day, channel_id: int) -> Message:
    """The record of this date's post, or a new one."""
    message = Message(f"post:{guild_id}:{day}", JobKind.DAILY_POST, guild_id, guild_id, channel_id)
    return await messages.stored(bot, message)


async def post_screen(
    post: PostContent, say: Language, *, notifies: bool, pictured: bool
) -> Screen:
    return Screen(
        words.announcement(post, say) if notifies else words.heading(post, say),
        await drawn(words.picture, post, say) if pictured else None,
        words.body(post, say),
        [button(say("Play"), ids.play(post.day), PRIMARY)],
        [
            button(say("Hard lock"), ids.hard(post.day)),
            button(say("Code Breaker"), pegs_ids.play(post.day)),
        ],
        words.other_games(post.turnout, say),
        [
            standings_button(DatedLock.DAILY, post.day, say),
            button(say("How to play"), guide_ids.LOCK_RULES),
        ],
        *(podium(closed, say) for closed in post.recap.podiums),
        words.recap(post.recap, say),
        notifies=notifies,
    )


async def send_post(bot: Codebreaker, guild_id: int) -> Instant | None:
    """Sends a server's post if it is due, and says when the next one is."""
    server, upcoming = await posts.schedule(bot.app, guild_id)
    if upcoming is None or server.channel_id is None:
        return None
    day, due_at = upcoming
    if due_at > bot.app.now():
        return due_at

    guild = bot.get_guild(guild_id)
    allowed = permissions.granted(guild, server.channel_id)
    if guild is None or allowed is None or not permissions.can_post(allowed):
        raise Blocked(f"cannot post in channel {server.channel_id} of server {guild_id}")
    with suppress(Blocked, *DISCORD_TROUBLE):  # the next post will show the podium instead
        async with asyncio.timeout(PODIUM_SECONDS):
            await settle_podiums(bot, guild_id)
    await _record_lost_posts(bot, server, server.channel_id, day)
    await podiums.give_to_post(bot.app, guild_id, day)
    role = guild.get_role(server.role_id or 0)
    content = await posts.content(bot.app, guild_id, day, role.id if role else None)
    say = await server_language(bot, guild_id)
    screen = await post_screen(content, say, notifies=bool(role), pictured=allowed.attach_files)
    message = await _stored(bot, guild_id, day, server.channel_id)
    message = await messages.post(bot, message, screen, only(role=content.role_id))
    shown = content if messages.shows(bot, message, screen) else None
    await _record(bot, message, day, content.role_id, shown)
    return server.post_at(day + 1)


async def _record_lost_posts(
    bot: Codebreaker, server: Server, channel_id: int, before: Day
) -> None:
    """Looks for posts that were sent but never stored, since a name may have to leave them."""
    for day in await posts.missed(bot.app, server.guild_id, before):
        stray = await _stored(bot, server.guild_id, day, channel_id)
        if (stray := await messages.locate(bot, stray)).message_id:
            await messages.note_shown(bot, stray, None)
            await _record(bot, stray, day, server.role_id, None)


async def _record(
    bot: Codebreaker, sent: Message, day: Day, role_id: int | None, shown: PostContent | None
) -> None:
    post = Post(sent.guild_id, day, sent.channel_id, sent.message_id or 0, role_id)
    await posts.record(bot.app, post, shown)


async def edit_post(bot: Codebreaker, message_id: int) -> Instant | None:
    """Brings a post up to date, or says when to try if it was edited a moment ago."""
    if (post := await posts.find(bot.app, message_id)) is None:
        return None
    message = await _stored(bot, post.guild_id, post.day, post.channel_id)
    if (ready_at := message.drawn_at + EDIT_EVERY) > bot.app.now():
        return ready_at
    guild = messages.require_server(bot, post.guild_id)
    if (allowed := permissions.granted(guild, post.channel_id)) is None:
        return None
    if not allowed.view_channel:
        raise Blocked(f"cannot reach channel {post.channel_id}")  # it may have a name to remove
    content = await posts.content(bot.app, post.guild_id, post.day, post.role_id)
    say = await server_language(bot, post.guild_id)
    pictured = allowed.attach_files or bool(message.picture)
    screen = await post_screen(content, say, notifies=message.classic, pictured=pictured)
    # Only a change of language alters the picture, and that clears `message.picture`.
    keep = message.picture == UNKNOWN or not allowed.attach_files
    with suppress(discord.NotFound, discord.Forbidden):  # a deleted post stays deleted
        mentions = only(role=post.role_id)
        await messages.edit(bot, message, screen, mentions, keep_picture=keep)
    return None


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.DAILY_POST] = partial(send_post, bot)
    bot.sweeper.handlers[JobKind.POST_EDIT] = partial(edit_post, bot)
