"""Records each try at a message that must be sent only once, so that a retry can look for it."""

from typing import NamedTuple

from bot.app.context import App
from bot.core.time import Instant
from bot.db import restores, sends


class RecipientErased(Exception):
    """The player deleted their data while a DM to them was being prepared."""


class Window(NamedTuple):
    """The channel and the time in which to look for a message that may have been sent."""

    channel_id: int
    since: Instant
    until: Instant | None = None


async def earlier_try(app: App, nonce: str, channel_id: int = 0) -> Window | None:
    """Where to look for an earlier try at this message. None if there cannot have been one.

    Just after a restore, any message may have been sent in the time that was lost.
    """
    async with app.db.read() as tx:
        if tried := await sends.find(tx, nonce):
            return Window(*tried)
        if (lost_from := await restores.lost_from(tx)) is None:
            return None
        return Window(channel_id, lost_from, await restores.lost_to(tx) or app.now())


async def note_try(app: App, nonce: str, channel_id: int, user_id: int | None) -> None:
    """Records that a message is about to be sent. `user_id` is the recipient, if it is a DM."""
    async with app.db.write() as tx:
        if user_id and not await sends.has_player(tx, user_id):
            raise RecipientErased
        await sends.put(tx, nonce, channel_id, user_id, app.now())
