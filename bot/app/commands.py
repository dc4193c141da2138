"""Remembers which slash commands Discord has, so that they are sent only when they change."""

from bot.app.install import Install
from bot.db import facts


async def synced_commands(install: Install) -> str | None:
    """The fingerprint of the slash commands that Discord was last given."""
    async with install.db.read() as tx:
        return await facts.get(tx, "commands")


async def note_synced_commands(install: Install, fingerprint: str) -> None:
    async with install.db.write() as tx:
        await facts.put(tx, "commands", fingerprint)
