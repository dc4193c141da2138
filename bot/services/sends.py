"""The record behind messages that must go exactly once."""

from bot.rules.time import Instant
from bot.services.install import Install
from bot.storage import players, restores, sends


class RecipientErased(Exception):
    """They deleted their data while a DM to them was on its way."""


async def earlier_try(
    install: Install, nonce: str, channel_id: int = 0
) -> tuple[int, Instant] | None:
    """The channel where this message was last tried, and since when, if it was.

    Just after a restore, any message may have gone to the channel that it is for.
    """
    async with install.db.read() as tx:
        if tried := await sends.find(tx, nonce):
            return tried
        lost_from = await restores.lost_from(tx)
        return None if lost_from is None else (channel_id, lost_from)


async def note_try(install: Install, nonce: str, channel_id: int, user_id: int | None) -> None:
    async with install.db.write() as tx:
        if user_id and (await players.find(tx, user_id))[0] is None:
            raise RecipientErased
        await sends.put(tx, nonce, channel_id, user_id, install.now())
