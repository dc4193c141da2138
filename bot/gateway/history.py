"""Finds the bot's own messages in a channel's history, and reads what they show.

A busy channel takes longer to read than a job is given. What has been read is therefore remembered,
and the job's next try goes on from there.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import chain
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import discord
from msgspec import Struct, field

from bot.core.time import DAY, MINUTE, Instant
from bot.gateway import forums
from bot.gateway.client import Codebreaker

CLOCK_SKEW = 10 * MINUTE
UNSETTLED = 15 * MINUTE  # a deferred reply can take this long to get its components
REMEMBERED = DAY
LAST_DEFAULT_ID = 40  # Discord numbers the components that come without an id, from 1


class Signs(NamedTuple):
    """What tells one of the bot's messages from another."""

    marks: tuple[int | None, ...]
    first_button: str | None  # of a classic message, should Discord have dropped its mark


class Stretch(Struct):
    """A part of a channel's history that has been read."""

    since: Instant
    read_to: int  # a message's id
    used_at: Instant
    ours: dict[int, Signs] = field(default_factory=dict)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


_read: WeakKeyDictionary[Codebreaker, dict[int, list[Stretch]]] = WeakKeyDictionary()


async def search(
    bot: Codebreaker,
    channel_id: int,
    since: Instant,
    until: Instant | None,
    is_wanted: Callable[[Signs], bool],
) -> discord.Message | None:
    """The bot's oldest message in this time that is wanted. None if it cannot read the channel."""
    channel, first = bot.get_partial_messageable(channel_id), _id_at(bot, since - CLOCK_SKEW)
    last = None if until is None else _id_at(bot, until + CLOCK_SKEW)
    if isinstance(forum := bot.get_channel(channel_id), discord.ForumChannel):
        return await _search_forum(bot, forum, first, is_wanted)
    stretch = _stretch_from(bot, channel_id, since, first)

    async def read_on() -> discord.Message | None:
        for message_id, signs in stretch.ours.items():
            if first < message_id <= stretch.read_to and is_wanted(signs):
                with suppress(discord.NotFound):
                    return await channel.fetch_message(message_id)
        if last and stretch.read_to >= last:
            return None
        async for message in channel.history(after=discord.Object(stretch.read_to), limit=None):
            stretch.read_to = message.id
            if message.author == bot.user:
                signs = stretch.ours[message.id] = _signs(message)
                if first < message.id and is_wanted(signs):
                    return message
            if last and message.id >= last:
                break
        return None

    async with stretch.turn:
        found = None
        with suppress(discord.NotFound, discord.Forbidden):
            found = await read_on()
        if until is None:  # the newest messages may yet change, so they are read again
            settled = max(first, _id_at(bot, bot.app.now() - UNSETTLED))
            stretch.read_to = min(stretch.read_to, settled)
        return found


async def _search_forum(
    bot: Codebreaker, forum: discord.ForumChannel, first: int, is_wanted: Callable[[Signs], bool]
) -> discord.Message | None:
    """A forum has no history of its own, so this reads the first message of each post."""
    with suppress(discord.NotFound, discord.Forbidden):
        for post_id in await forums.own_posts(forum, first):
            with suppress(discord.NotFound):
                post = bot.get_partial_messageable(post_id)
                async for message in post.history(limit=1, oldest_first=True):
                    if message.author == bot.user and is_wanted(_signs(message)):
                        return message
    return None


async def sent_since(
    bot: Codebreaker, channel_id: int, when: Instant
) -> AsyncIterator[discord.Message]:
    """The bot's own messages, oldest first. There are none if the channel is closed to it."""
    after = discord.Object(_id_at(bot, when - CLOCK_SKEW))
    with suppress(discord.NotFound, discord.Forbidden):
        async for message in bot.get_partial_messageable(channel_id).history(
            after=after, limit=None
        ):
            if message.author == bot.user:
                yield message


def parts_of(components: list[Any]) -> Iterator[Any]:
    """These components, and all those inside them."""
    for part in components:
        yield part
        yield from parts_of(getattr(part, "children", []))


def control_ids(message: discord.Message) -> list[str]:
    ids = (getattr(part, "custom_id", None) for part in parts_of(message.components))
    return [*filter(None, ids)]


def text_of(message: discord.Message) -> str:
    """All the text of a message, in either layout."""
    parts = (message, *parts_of(message.components))
    return "\n".join(getattr(part, "content", "") for part in parts)


def picture_in(message: discord.Message) -> str | None:
    """The address of a message's picture. In Components V2 it is not among the attachments."""
    parts = parts_of(message.components)
    galleries = (part for part in parts if isinstance(part, discord.MediaGalleryComponent))
    shown = (item.media.url for gallery in galleries for item in gallery.items)
    return next(chain(shown, (file.url for file in message.attachments)), None)


def _stretch_from(bot: Codebreaker, channel_id: int, since: Instant, first: int) -> Stretch:
    """The remembered stretch that covers `since`, or a new one. Unused ones are forgotten."""
    channels, now = _read.setdefault(bot, {}), bot.app.now()
    stretches = [each for each in channels.pop(channel_id, []) if each.used_at > now - REMEMBERED]
    channels[channel_id] = stretches  # last, so that those longest unused come first
    while (oldest := next(iter(channels))) != channel_id:
        if any(each.used_at > now - REMEMBERED for each in channels[oldest]):
            break
        del channels[oldest]
    for stretch in stretches:
        if stretch.since == since or (stretch.since < since and first <= stretch.read_to):
            stretch.used_at = now
            return stretch
    stretches.append(Stretch(since, first, now))
    return stretches[-1]


def _id_at(bot: Codebreaker, when: Instant) -> int:
    """The id that a message sent at this time would have."""
    age = timedelta(milliseconds=bot.app.now() - when)
    return max(discord.utils.time_snowflake(bot.utcnow() - age), 0)


def _signs(message: discord.Message) -> Signs:
    marks = tuple(getattr(part, "id", None) for part in message.components)
    row = next(iter(message.components), None)
    if isinstance(row, discord.ActionRow) and (row.id or 0) <= LAST_DEFAULT_ID:
        return Signs(marks, row.children[0].custom_id)
    return Signs(marks, None)
