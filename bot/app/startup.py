"""What the client keeps in the database as it starts: turns to log in, and synced commands."""

import asyncio

from bot.app.context import App
from bot.db import facts

APART_SECONDS = 5.5  # Discord allows a login every five seconds for each bucket of shards


async def wait_to_log_in(app: App, bucket: int) -> None:
    """Waits until no other process has logged in to this bucket of shards for a few seconds.

    It watches a stored count of logins, and not a time, so the machines' clocks need not agree.
    """
    name, seen = f"logins:{bucket}", None
    while True:
        async with app.db.write() as tx:
            if (count := await facts.get(tx, name)) == seen:
                await facts.put(tx, name, str(int(count or 0) + 1))
                return
        seen = count
        await asyncio.sleep(APART_SECONDS)


async def synced_commands(app: App) -> str | None:
    """The fingerprint of the slash commands that Discord was last given."""
    async with app.db.read() as tx:
        return await facts.get(tx, "commands")


async def note_synced_commands(app: App, fingerprint: str) -> None:
    async with app.db.write() as tx:
        await facts.put(tx, "commands", fingerprint)
