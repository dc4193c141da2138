"""Finds the application's tiles on Discord, and uploads any that it lacks."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.core.tiles import NO_TILES, Tile, Tiles
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.screen import PAINTER

log = logging.getLogger(__name__)

# Discord tells no bot that an emoji is deleted, so the list is read again now and then.
SECONDS_BETWEEN_LOOKS = 600
LEAST_SECONDS_BETWEEN_LOOKS = 30


class NameTaken(Exception):
    """Someone else's emoji has the name of a tile."""


class TileKeeper:
    """`shown` is the whole set, or no tiles at all. It never renames or deletes an emoji."""

    def __init__(
        self, client: discord.Client, wanted: Sequence[Tile], may_upload: Callable[[], bool]
    ) -> None:
        """Just one of an install's processes `may_upload`, so that they do not race."""
        self.shown = NO_TILES
        self._client, self._wanted, self._may_upload = client, wanted, may_upload
        self._in_doubt = asyncio.Event()

    async def keep(self) -> None:
        """Keeps `shown` true until it is cancelled."""
        while True:
            rest: float = LEAST_SECONDS_BETWEEN_LOOKS
            try:
                await self.refresh()
            except discord.RateLimited as limited:
                rest = max(rest, limited.retry_after)
            except (NameTaken, *DISCORD_TROUBLE) as trouble:
                log.warning("Could not look up or upload the tiles: %s", trouble)
                rest = SECONDS_BETWEEN_LOOKS
            except Exception:  # nothing awaits this task, so it would end unseen and for good
                log.exception("Could not look up or upload the tiles")
                rest = SECONDS_BETWEEN_LOOKS
            await asyncio.sleep(rest)
            if self.shown:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._in_doubt.wait(), SECONDS_BETWEEN_LOOKS)

    def doubt(self) -> None:
        """Turns boards to text until the next look, since Discord has refused one with tiles."""
        self.shown = NO_TILES
        self._in_doubt.set()

    async def refresh(self) -> None:
        self._in_doubt.clear()
        found = await self._client.fetch_application_emojis()
        ours = {emoji.name: emoji.id for emoji in found if self._is_ours(emoji)}
        if missing := [tile for tile in self._wanted if tile.name not in ours]:
            self.shown = NO_TILES
            if not self._may_upload():
                return
            if taken := {emoji.name for emoji in found} & {tile.name for tile in missing}:
                raise NameTaken(f"the application has an emoji named {min(taken)}. Rename it.")
            for tile in missing:
                image = await asyncio.get_running_loop().run_in_executor(PAINTER, tile.draw)
                made = await self._client.create_application_emoji(name=tile.name, image=image)
                ours[tile.name] = made.id
            log.info("Uploaded %d tiles", len(missing))
        if ours != self.shown.ids:  # a new set empties the caches of drawn rows
            self.shown = Tiles(ours)

    def _is_ours(self, emoji: discord.Emoji) -> bool:
        """One that was uploaded in the developer portal names a person instead of the bot."""
        return emoji.user is None or emoji.user == self._client.user
