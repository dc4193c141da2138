"""Sends each server its daily post, and keeps the solvers on it fresh."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import EDIT_EVERY, UNKNOWN, Message
from bot.core.time import DAY, MINUTE, Instant
from bot.features.accounts.rules.servers import PostTrouble, Server
from bot.features.daily.rules.dated_locks import DatedLock, title_of
from bot.features.daily.rules.posts import Post, PostContent
from bot.features.daily.service import posts
from bot.features.daily.text import post as words
from bot.features.leaderboards.service import podiums
from bot.features.leaderboards.text.podiums import podium
from bot.gateway import destinations, messages
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import only
from bot.gateway.errors import DISCORD_TROUBLE, ErrorCode, unless_refused
from bot.gateway.languages import server_language
from bot.gateway.screen import PRIMARY, Screen, button, drawn
from bot.gateway.sweeper import Blocked
from cogs.daily import ids
from cogs.daily.board import standings_button
from cogs.daily_pegs import ids as pegs_ids
from cogs.guide import ids as guide_ids
from cogs.leaderboards.podiums import settle_podiums

PODIUM_SECONDS = 30  # the longest that a post waits for a podium to be counted
LOCKED_WAITS = 10 * MINUTE, DAY  # the shortest and the longest, before a locked post is tried again
REFUSED_TITLE = (ErrorCode.TITLE_BLOCKED, ErrorCode.FORBIDDEN_WORDS)
TROUBLES: dict[int, PostTrouble] = {
    **dict.fromkeys((*REFUSED_TITLE, ErrorCode.MESSAGE_BLOCKED), PostTrouble.WORDS),
    ErrorCode.TOO_MANY_THREADS: PostTrouble.TOO_MANY_THREADS,
}


async def _stored(bot: Codebreaker, guild_id: int, day: Day, channel_id: int) -> Message:
    """The record of this date's post, or a new one."""
    message = Message(f"post:{guild_id}:{day}", JobKind.DAILY_POST, guild_id, guild_id, channel_id)
    return await messages.stored(bot, message)


async def post_screen(post: PostContent, say: Language, *, classic: bool, pictured: bool) -> Screen:
    return Screen(
        words.announcement(post, say) if classic and post.role_id else words.heading(post, say),
        await drawn(words.picture, post, say) if pictured else None,
        words.body(post, say),
        [button(say("Play"), ids.play(post.day), PRIMARY)],
        words.twist(post, say),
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
        notifies=classic,
        title=title_of(DatedLock.DAILY, post.day, say),
    )


async def send_post(bot: Codebreaker, guild_id: int) -> Instant | None:
    """Sends a server's post if it is due, and says when the next one is."""
    server, upcoming = await posts.schedule(bot.app, guild_id)
    if upcoming is None or server.channel_id is None:
        return None
    day, due_at = upcoming
    if due_at > bot.app.now():
        return due_at

    guild = messages.require_server(bot, guild_id)
    place = await destinations.look_up(bot, guild, server.channel_id)
    if place is None or not destinations.can_post(place):
        raise Blocked(f"cannot post in channel {server.channel_id} of server {guild_id}")
    # A podium is counted when its period closes. If that is still to do, the next post shows it.
    if not bot.sweeper.posts_are_queueing:
        with suppress(Blocked, *DISCORD_TROUBLE):
            async with asyncio.timeout(PODIUM_SECONDS):
                await settle_podiums(bot, guild_id)
    await _record_lost_posts(bot, server, server.channel_id, day)
    await podiums.give_to_post(bot.app, guild_id, day)
    role = guild.get_role(server.role_id or 0)
    content = await posts.content(bot.app, guild_id, day, role.id if role else None)
    say = await server_language(bot, guild_id)
    # Discord documents only the classic layout for a forum, whose list previews its words.
    classic = bool(role) or isinstance(place, discord.ForumChannel)
    pictured = destinations.granted(place).attach_files
    screen = await post_screen(content, say, classic=classic, pictured=pictured)
    message = await _stored(bot, guild_id, day, server.channel_id)
    try:
        message, trouble = await _send(bot, message, screen, content)
    except discord.HTTPException as refused:
        await posts.note_trouble(bot.app, server, TROUBLES.get(refused.code))
        raise
    await posts.note_trouble(bot.app, server, trouble)
    shown = content if messages.shows(bot, message, screen) else None
    await _record(bot, message, day, content.role_id, shown)
    return server.post_at(day + 1)


async def _send(
    bot: Codebreaker, message: Message, screen: Screen, content: PostContent
) -> tuple[Message, PostTrouble | None]:
    """Sends a post. If a forum refuses its title, it goes under its number alone."""
    pings = only(role=content.role_id)
    try:
        return await messages.post(bot, message, screen, pings), None
    except discord.HTTPException as refused:
        if refused.code not in REFUSED_TITLE:
            raise
    screen.title = f"#{content.day}"
    return await messages.post(bot, message, screen, pings), PostTrouble.TITLE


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
    if (place := await destinations.look_up(bot, guild, post.channel_id)) is None:
        return None
    if not (allowed := destinations.granted(place)).view_channel:
        raise Blocked(f"cannot reach channel {post.channel_id}")  # it may have a name to remove
    content = await posts.content(bot.app, post.guild_id, post.day, post.role_id)
    say = await server_language(bot, post.guild_id)
    pictured = allowed.attach_files or bool(message.picture)
    screen = await post_screen(content, say, classic=message.classic, pictured=pictured)
    if messages.shows(bot, message, screen):
        return None
    if destinations.is_locked(place):  # the longer it has been stale, the less often it is tried
        shortest, longest = LOCKED_WAITS
        return bot.app.now() + min(max(bot.app.now() - message.drawn_at, shortest), longest)
    # Only a change of language alters the picture, and that clears `message.picture`.
    keep = message.picture == UNKNOWN or not allowed.attach_files
    with suppress(discord.NotFound):  # a deleted post stays deleted
        await messages.edit(bot, message, screen, only(role=post.role_id), keep_picture=keep)
    if isinstance(place, discord.Thread) and place.archived and place.owner_id == guild.me.id:
        with unless_refused():  # the edit reopened it, and old posts should not crowd the forum
            await place.edit(archived=True)
    return None


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.DAILY_POST] = partial(send_post, bot)
    bot.sweeper.handlers[JobKind.POST_EDIT] = partial(edit_post, bot)
