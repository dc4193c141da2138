"""The requests that send a message exactly once, find it again and edit it.

Each message has a key, from which come its nonce and its mark. Discord drops a repeated nonce for a
few minutes. The mark is an invisible component id, by which a later retry finds the message in the
channel's history. A message that is ever edited or removed should go through `messages.py`.

Sent to a forum, a message starts a post, which is its channel from then on. There only the mark
protects it.
"""

from functools import partial
from typing import Any

import discord

from bot.app import sends
from bot.app.sends import Window
from bot.core.time import Instant
from bot.gateway import forums
from bot.gateway.client import Codebreaker
from bot.gateway.errors import ErrorCode
from bot.gateway.history import Signs, search
from bot.gateway.reply import NO_PINGS
from bot.gateway.screen import Screen

HASHED = "#"


def only(*users: int, role: int | None = None) -> discord.AllowedMentions:
    """Lets a message ping just these."""
    return discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(user_id) for user_id in users] or False,
        roles=[discord.Object(role)] if role else False,
    )


def _nonce(bot: Codebreaker, key: str) -> str:
    return key.removeprefix(HASHED) if key.startswith(HASHED) else bot.app.digest("send", key)[:24]


def hashed(bot: Codebreaker, key: str) -> str:
    """Disguises a key that holds a player's id, for storing. Its nonce and mark stay the same."""
    return HASHED + _nonce(bot, key)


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
    """Sends the message named by `key`, or finds it if an earlier try got through.

    `replied_at` is when it may have gone as the reply to a command. With `dm_to`, nothing is sent
    to a player who has just deleted their data.
    """
    earlier = await earlier_try(bot, key, channel_id)
    is_untried = earlier is None or earlier.until is not None  # only a lost time has an end
    replied = Window(channel_id, replied_at) if replied_at and is_untried else None
    if found := await find(bot, key, screen, replied, earlier):
        return found
    await sends.note_try(bot.app, _nonce(bot, key), channel_id, dm_to)
    return await send(bot, channel_id, key, screen, pings)


async def earlier_try(bot: Codebreaker, key: str, channel_id: int = 0) -> Window | None:
    """Where and when this message was tried, or may have been in the time that a restore lost."""
    return await sends.earlier_try(bot.app, _nonce(bot, key), channel_id)


async def send(
    bot: Codebreaker,
    channel_id: int,
    key: str,
    screen: Screen,
    pings: discord.AllowedMentions = NO_PINGS,
) -> discord.Message:
    """Sends a message with the nonce and the mark of its `key`, without looking for it first."""
    message: dict[str, Any] = {
        "content": screen.content,
        "view": screen.view(mark_of(bot, key)),
        "allowed_mentions": pings,
    }
    if files := screen.files():
        message["files"] = files
    if isinstance(forum := bot.get_channel(channel_id), discord.ForumChannel):
        return await forums.start_post(forum, screen.title, **message)
    return await bot.get_partial_messageable(channel_id).send(nonce=_nonce(bot, key), **message)


async def redraw(
    bot: Codebreaker,
    channel_id: int,
    message_id: int,
    screen: Screen,
    *,
    mentions: discord.AllowedMentions = NO_PINGS,
    same_picture: bool = False,
    key: str = "",
) -> None:
    """Edits a message to show this screen, reopening its thread if that is archived.

    An edit pings nobody, and drops the highlight of any mention that `mentions` leaves out. It also
    drops the message's mark, unless it is given the `key`. A classic message can take either
    layout, but one in Components V2 can never go back.
    """
    edit = partial(
        bot.get_partial_messageable(channel_id).get_partial_message(message_id).edit,
        content=screen.content,
        view=screen.view(mark_of(bot, key) if key else None),
        allowed_mentions=mentions,
    )
    try:
        await (edit() if same_picture else edit(attachments=screen.files()))
    except discord.HTTPException as refused:
        if refused.code == ErrorCode.THREAD_ARCHIVED:  # a new message reopens it, but no edit does
            await bot.http.edit_channel(channel_id, archived=False)
        elif not (same_picture and refused.code == ErrorCode.INVALID_BODY):  # its picture is gone
            raise
        await edit(attachments=screen.files())


async def find(
    bot: Codebreaker, key: str, screen: Screen, *windows: Window | None
) -> discord.Message | None:
    """Searches each stretch of history in turn for the message with this key's mark.

    If Discord has dropped the mark of a classic message, its first button identifies it. One
    that an earlier release sent lacks the arguments that its id has gained since.
    """
    mark = mark_of(bot, key)
    buttons = (each for part in screen.parts if isinstance(part, list) for each in part if each)
    first = next((each.get("custom_id") for each in buttons), None) if screen.notifies else None

    def is_wanted(signs: Signs) -> bool:
        is_alike = first and signs.first_button and f"{first}:".startswith(f"{signs.first_button}:")
        return mark in signs.marks or bool(is_alike)

    for channel_id, since, until in filter(None, windows):
        if found := await search(bot, channel_id, since, until, is_wanted):
            return found
    return None
