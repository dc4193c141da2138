"""The threads in which a server's players discuss a lock and share their solves."""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day
from bot.features.accounts.store import servers
from bot.features.daily.rules.posts import Post
from bot.features.daily.store import discussions, posts
from bot.features.locks.store import attempts


async def discussion(app: App, guild_id: int, puzzle_id: int) -> int | None:
    """The id of this lock's private thread, if it has one."""
    async with app.db.read() as tx:
        return await discussions.find(tx, guild_id, puzzle_id)


async def note_discussion(app: App, guild_id: int, puzzle_id: int, thread_id: int) -> None:
    async with app.db.write() as tx:
        await discussions.put(tx, guild_id, puzzle_id, thread_id)


async def posts_for_shares(app: App, guild_id: int, day: Day) -> tuple[Post | None, Post | None]:
    """Two posts that a share of this date could go under.

    The first is its own, or else the newest. The second is the one to open a thread on, if the
    server wants that.
    """
    async with app.db.read() as tx:
        own, nearest = await posts.of_day(tx, guild_id, day), await posts.nearest(tx, guild_id, day)
        wants_a_thread = (await servers.load(tx, guild_id)).shares_in_thread
        return own or nearest, nearest if wants_a_thread else None


async def note_shared(app: App, user_id: int, puzzle_id: int) -> None:
    async with app.db.write() as tx:
        if attempt := await attempts.find(tx, user_id, puzzle_id):  # unless deleted meanwhile
            await attempts.save(tx, user_id, replace(attempt, shared=True))
