"""Posts, edits and removes the bot's public messages, and records what each one shows.

Every step is safe to repeat. Each takes the message's record, as `stored` gives it, and returns it
up to date. `names` are the players whom the message names: if one of them hides or deletes their
data, the message's job is woken to take the name off.
"""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b

import discord
from msgspec.structs import replace

from bot.app import messages as records
from bot.app.sends import Window
from bot.core.messages import UNKNOWN, Message
from bot.core.time import Instant
from bot.gateway import delivery
from bot.gateway.client import Codebreaker
from bot.gateway.errors import unless_refused
from bot.gateway.history import picture_in
from bot.gateway.reply import NO_PINGS, Reply
from bot.gateway.screen import Picture, Screen
from bot.gateway.sweeper import Blocked


async def stored(bot: Codebreaker, message: Message) -> Message:
    """The stored record with this message's key, or `message` itself if there is none yet."""
    return await records.find(bot.app, key=message.key) or message


def require_server(bot: Codebreaker, guild_id: int | None) -> discord.Guild:
    """The server. While the bot is out of it the job waits, since it may have a name to remove."""
    if (guild := bot.get_guild(guild_id or 0)) is None or guild.unavailable:
        raise Blocked(f"server {guild_id} is out of reach")
    return guild


def require_channel(bot: Codebreaker, message: Message) -> discord.Guild:
    """Its server. The job also waits while the bot is known not to see its channel.

    That spares a request at each retry, and Discord bans a bot that it often refuses.
    """
    guild = require_server(bot, message.guild_id)
    place = guild.get_channel_or_thread(message.channel_id)
    channel = place.parent if isinstance(place, discord.Thread) else place
    if channel and not channel.permissions_for(guild.me).view_channel:
        raise Blocked(f"cannot reach channel {message.channel_id}")
    return guild


async def post(
    bot: Codebreaker,
    message: Message,
    screen: Screen,
    pings: discord.AllowedMentions = NO_PINGS,
    *,
    replied_at: Instant | None = None,
    names: Sequence[int] = (),
) -> Message:
    """Sends it, unless it has been sent. `replied_at` is when it may have gone as a reply."""
    if message.message_id:
        return message
    if names:  # stored first, so that it can be found after a crash
        await note_shown(bot, message, None, names)
    is_first_try = not (replied_at or await delivery.earlier_try(bot, message.key))
    sent = await delivery.send_once(
        bot, message.channel_id, message.key, screen, pings=pings, replied_at=replied_at
    )
    message = _found_as(message, sent)
    # An earlier try may have got through, with an earlier screen.
    return await note_shown(bot, message, screen if is_first_try else None, names)


async def post_as_reply(
    reply: Reply,
    message: Message,
    screen: Screen,
    pings: discord.AllowedMentions = NO_PINGS,
    names: Sequence[int] = (),
) -> Message:
    """Sends it as the answer to an interaction, which needs no permission and takes no nonce."""
    if names:
        await note_shown(reply.bot, message, None, names)
    message_id = await reply.public(screen, pings, delivery.mark_of(reply.bot, message.key))
    return await note_shown(reply.bot, replace(message, message_id=message_id), screen, names)


async def repost(
    bot: Codebreaker, deleted: Message, key: str, screen: Screen, since: Instant
) -> Message:
    """Sends a deleted message again, once for each `key`. An interrupted try is found instead."""
    sent = None
    if is_retry := await delivery.earlier_try(bot, key):
        # An edit since that try has given it the mark of the message that it replaces.
        sent = await delivery.find(bot, deleted.key, screen, Window(deleted.channel_id, since))
    sent = sent or await delivery.send_once(bot, deleted.channel_id, key, screen)
    return await note_shown(bot, _found_as(deleted, sent), None if is_retry else screen)


async def edit(
    bot: Codebreaker,
    message: Message,
    screen: Screen,
    mentions: discord.AllowedMentions = NO_PINGS,
    *,
    keep_picture: bool = False,
    names: Sequence[int] = (),
) -> Message:
    """Edits it to show this screen, unless it does. A picture is uploaded only if it differs."""
    if (message_id := message.message_id) is None or shows(bot, message, screen):
        return message
    keep_picture = screen.has_files and (keep_picture or message.picture == _picture_digest(screen))
    # An edit can arrive although it seems to fail, so what it shows is unknown from here on.
    picture = message.picture if keep_picture else ""
    message = replace(message, picture=picture, edited_at=bot.app.now())
    await note_shown(bot, message, None)
    await delivery.redraw(
        bot,
        message.channel_id,
        message_id,
        screen,
        mentions=mentions,
        same_picture=keep_picture,
        key=message.key,
    )
    return await note_shown(bot, message, screen, names)


async def remove(bot: Codebreaker, message: Message, like: Screen | None = None) -> None:
    """Deletes it, if it was ever sent. `like` helps to find one that has lost its mark."""
    if message_id := (await locate(bot, message, like)).message_id:
        channel = bot.get_partial_messageable(message.channel_id)
        with suppress(discord.NotFound):
            await channel.get_partial_message(message_id).delete()
    await records.save(bot.app, replace(message, message_id=None, removed=True))


async def locate(bot: Codebreaker, message: Message, like: Screen | None = None) -> Message:
    """If a crash or a restore has lost its id, looks for it in the channel's history."""
    if message.message_id:
        return message
    key, like, here = message.key, like or Screen(), message.channel_id
    tried = await delivery.earlier_try(bot, key, here)
    # A reply to a command is not recorded as a try, so look around the time when it was drawn too.
    drawn = Window(here, message.drawn_at, message.drawn_at) if message.drawn_at else None
    sent = await delivery.find(bot, key, like, tried, drawn)
    return _found_as(message, sent) if sent else message


async def fetch(bot: Codebreaker, message: Message) -> discord.Message | None:
    """The message as Discord shows it, or None if it cannot be read."""
    if message.message_id:
        with unless_refused():
            channel = bot.get_partial_messageable(message.channel_id)
            return await channel.fetch_message(message.message_id)
    return None


async def note_shown(
    bot: Codebreaker, message: Message, screen: Screen | None, names: Sequence[int] = ()
) -> Message:
    """Records the screen that a message shows, or None if that is unknown, and whom it names."""
    message = replace(message, digest=UNKNOWN, drawn_at=bot.app.now())
    if screen:
        message = replace(message, digest=_digest(bot, screen), picture=_picture_digest(screen))
    await records.save(bot.app, message, names)
    return message


def shows(bot: Codebreaker, message: Message, screen: Screen) -> bool:
    return message.digest == _digest(bot, screen)


def _picture_digest(screen: Screen) -> str:
    pictures = (part.png for part in screen.parts if isinstance(part, Picture))
    return "".join(blake2b(png, digest_size=8).hexdigest() for png in pictures)


def _digest(bot: Codebreaker, screen: Screen) -> str:
    return bot.app.digest(screen.content, screen.components(), _picture_digest(screen))[:16]


def _found_as(message: Message, sent: discord.Message) -> Message:
    return replace(
        message,
        channel_id=sent.channel.id,
        message_id=sent.id,
        classic=not sent.flags.components_v2,
        picture=UNKNOWN if picture_in(sent) else "",
    )
