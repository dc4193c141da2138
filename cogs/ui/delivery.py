"""Messages that the bot sends unasked, each exactly once."""

from datetime import timedelta
from typing import Any

import discord

from bot.client import Codebreaker
from bot.rules.time import Instant
from bot.services import sends
from cogs.ui.reply import NO_PINGS
from cogs.ui.screen import Screen

CLOCK_SKEW = timedelta(minutes=10)


def only(*users: int, role: int | None = None) -> discord.AllowedMentions:
    """Lets a message ping just these."""
    return discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(user_id) for user_id in users] or False,
        roles=[discord.Object(role)] if role else False,
    )


def _nonce(bot: Codebreaker, key: str) -> str:
    return bot.install.digest("send", key)[:24]


def mark_of(bot: Codebreaker, key: str) -> int:
    return 1 + int(_nonce(bot, key)[:7], 16)


async def send_once(
    bot: Codebreaker,
    channel_id: int,
    key: str,
    screen: Screen,
    *,
    pings: discord.AllowedMentions = NO_PINGS,
    dm_to: int | None = None,
    replied_at: Instant | None = None,
) -> discord.Message:
    """Send the message named by `key`, or find it if an earlier try got through.

    Discord drops a repeated nonce for a few minutes. Past that, only the channel's history can say.
    `replied_at` is when it may have gone as the reply to a command.
    """
    nonce, mark = _nonce(bot, key), mark_of(bot, key)
    earlier = await sends.earlier_try(bot.install, nonce)
    if replied_at and earlier is None:
        earlier = channel_id, replied_at
    if earlier and (found := await _find(bot, *earlier, mark)):
        return found
    await sends.note_try(bot.install, nonce, channel_id, dm_to)
    message: dict[str, Any] = {"view": screen.view(mark), "files": screen.files() or None}
    channel = bot.get_partial_messageable(channel_id)
    return await channel.send(**message, nonce=nonce, allowed_mentions=pings)


async def redraw(bot: Codebreaker, channel_id: int, message_id: int, screen: Screen) -> None:
    message = bot.get_partial_messageable(channel_id).get_partial_message(message_id)
    await message.edit(view=screen.view(), attachments=screen.files(), allowed_mentions=NO_PINGS)


async def _find(
    bot: Codebreaker, channel_id: int, tried_at: Instant, mark: int
) -> discord.Message | None:
    age = timedelta(milliseconds=bot.install.now() - tried_at)
    since = discord.utils.utcnow() - age - CLOCK_SKEW
    try:
        async for message in bot.get_partial_messageable(channel_id).history(
            after=since, limit=None
        ):
            marks = [part.id for part in message.components if isinstance(part, discord.Container)]
            if message.author == bot.user and mark in marks:
                return message
    except (discord.NotFound, discord.Forbidden):
        pass  # the channel is gone or closed to us, so only the nonce can help
    return None
