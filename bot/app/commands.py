"""Remembers which slash commands Discord has, so that they are sent only when they change."""

from bot.app.context import App
from bot.db import facts


async def synced_commands(app: App) -> str | None:
    """The fingerprint of the slash commands that Discord was last given."""
    async with app.db.read() as tx:
        return await facts.get(tx, "commands")


async def note_synced_commands(app: App, fingerprint: str) -> None:
    async with app.db.write() as tx:
        await facts.put(tx, "commands", fingerprint)
