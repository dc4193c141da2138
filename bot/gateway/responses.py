"""The two commonest first responses, for screens with no files.

discord.py asks Discord to send each message back and builds objects from it, which nothing here
reads. That was a seventh of the cost of a guess.
"""

import asyncio
from typing import Any

from discord import InteractionResponseType, MessageFlags
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.gateway.incoming import Interaction
from bot.gateway.screen import Screen

Message = dict[str, Any]

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_PRIVATE, _V2 = MessageFlags.ephemeral.flag, MessageFlags.components_v2.flag


async def send_private(interaction: Interaction, screen: Screen) -> None:
    message = _message(screen, _PRIVATE)
    if screen.notifies:
        message["content"] = screen.content
    await _respond(interaction, InteractionResponseType.channel_message, message)


async def edit_pressed(interaction: Interaction, screen: Screen) -> None:
    message: Message = _message(screen) | {"attachments": []}
    await _respond(interaction, InteractionResponseType.message_update, message)


def _message(screen: Screen, flags: int = 0) -> Message:
    message: Message = {"components": screen.components(), "allowed_mentions": {"parse": []}}
    flags |= 0 if screen.notifies else _V2
    return message | {"flags": flags} if flags else message


async def _respond(
    interaction: Interaction, kind: InteractionResponseType, message: Message
) -> None:
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    payload = {"type": kind.value, "data": message}
    # Before Python 3.12, aiohttp writes none of those that are ready together until all are built.
    async with interaction.client.next_to_respond:
        await asyncio.sleep(0)
    await async_context.get().request(route, interaction._session, payload=payload)
