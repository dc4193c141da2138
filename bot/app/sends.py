"""The record behind messages that must go exactly once."""

from typing import NamedTuple

from bot.app.context import App
from bot.core.time import Instant
from bot.db import restores, sends


class RecipientErased(Exception):
    """They deleted their data while a DM to them was on its way."""


class Window(NamedTuple):
    """Where and when a message may have gone."""

    channel_id: int
    since: Instant
    until: Instant | None = None


async def earlier_try(app: App, nonce: str, channel_id: int = 0) -> Window | None:
    """None if this message has not been tried.

    Just after a restore, any message may have gone to the channel that it is for.
    """
    async with app.db.read() as tx:
        if tried := await sends.find(tx, nonce):
            return Window(*tried)
        if (lost_from := await restores.lost_from(tx)) is None:
            return None
        return Window(channel_id, lost_from, await restores.lost_to(tx) or app.now())


async def note_try(app: App, nonce: str, channel_id: int, user_id: int | None) -> None:
    async with app.db.write() as tx:
        if user_id and not await sends.is_stored(tx, user_id):
            raise RecipientErased
        await sends.put(tx, nonce, channel_id, user_id, app.now())
