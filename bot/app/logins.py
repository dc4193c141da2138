"""Spaces out the logins of shard processes."""

import asyncio

from bot.app.context import App
from bot.db import facts

APART_SECONDS = 5.5  # Discord allows one in five, for each bucket of shards


async def await_turn(app: App, bucket: int) -> None:
    """Returns once the bucket's count of logins has stood still for long enough, and adds one.

    No time is stored, so the machines' clocks need not agree.
    """
    name, seen = f"logins:{bucket}", None
    while True:
        async with app.db.write() as tx:
            if (count := await facts.get(tx, name)) == seen:
                await facts.put(tx, name, str(int(count or 0) + 1))
                return
        seen = count
        await asyncio.sleep(APART_SECONDS)
