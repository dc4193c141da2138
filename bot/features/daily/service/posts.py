"""The daily post: whether one is due, and what it says."""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.db.messages import OLD_EDITS_EVERY
from bot.features.accounts.rules.servers import PostTrouble, Server
from bot.features.accounts.store import servers
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.posts import Post, PostContent
from bot.features.daily.service import people
from bot.features.daily.service.puzzles import hard_twist, puzzle_of
from bot.features.daily.store import open_clues, posts
from bot.features.leaderboards.rules.leaderboards import DAILY
from bot.features.leaderboards.rules.podiums import NEWS_FOR
from bot.features.leaderboards.store import podiums, results
from bot.features.locks.store import puzzles


async def schedule(app: App, guild_id: int) -> tuple[Server, tuple[Day, Instant] | None]:
    """The server, and the date and time of its next post."""
    async with app.db.read() as tx:
        server = await servers.load(tx, guild_id)
        return server, server.next_post(await posts.last_day(tx, guild_id), app.now())


async def missed(app: App, guild_id: int, day: Day) -> range:
    """The recent dates before `day` for which no post is on record."""
    async with app.db.read() as tx:
        return range(max(await posts.last_day(tx, guild_id) + 1, day - NEWS_FOR), day)


async def content(app: App, guild_id: int, day: Day, role_id: int | None) -> PostContent:
    async with app.db.read() as tx:
        puzzle, is_open = await puzzles.find(tx, day), await open_clues.find(tx, day)
        turnout, recap = await people.on_post(app, tx, guild_id, day)
        twist = await hard_twist(tx, day)
    if puzzle is None or is_open is None:
        async with app.db.write() as tx:
            puzzle = await puzzle_of(app, tx, day, DatedLock.DAILY)
            is_open = await has_open_clues(app, tx, day)
    clues = puzzle.clues if is_open else ()
    return PostContent(day, puzzle.tier, puzzle.length, clues, turnout, recap, role_id, twist)


async def has_open_clues(app: App, tx: Transaction, day: Day) -> bool:
    """Whether a date's post shows its clues.

    The first answer is stored, so that all play a daily alike even if the setting changes.
    """
    if (is_open := await open_clues.find(tx, day)) is None:
        tx.need_sole_writer()
        is_open = app.settings.clues == "open"
        await open_clues.put(tx, day, is_open)
    return is_open


async def record(app: App, post: Post, shown: PostContent | None) -> None:
    """Stores a sent post, and has it edited if what it shows is out of date or unknown (None)."""
    async with app.db.write() as tx:
        await posts.add(tx, post)
        # A solve or a deletion that came while it was being sent found no post to have edited.
        current = await people.on_post(app, tx, post.guild_id, post.day)
        if shown is None or (shown.turnout, shown.recap) != current:
            await jobs.wake(tx, JobKind.POST_EDIT, post.message_id, app.now(), post.guild_id)


async def note_trouble(app: App, tried: Server, trouble: PostTrouble | None) -> None:
    """Stores how a try at the post went, unless an admin has moved the post meanwhile."""
    if trouble != tried.post_trouble:
        async with app.db.write() as tx:
            if (server := await servers.load(tx, tried.guild_id)).channel_id == tried.channel_id:
                await servers.save(tx, replace(server, post_trouble=trouble))


async def refresh_posts(app: App, tx: Transaction, guild_id: int, user_id: int | None) -> None:
    """Has posts edited: the two newest and any that may name this player, or with none, all.

    Call it while the player's results are still stored.
    """
    sent = await posts.newest_first(tx, guild_id)
    if user_id:
        solved = await results.days_of(tx, DAILY, guild_id, user_id)
        on_a_podium = await podiums.posts_naming(tx, guild_id, user_id)
        days = {*list(sent)[:2], *solved, *(day + 1 for day in solved), *on_a_podium}
        sent = {day: message_id for day, message_id in sent.items() if day in days}
    # Discord limits edits to old messages, so those are spread out.
    edits = (
        (message_id, app.now() + max(0, place - 2) * OLD_EDITS_EVERY, guild_id)
        for place, message_id in enumerate(sent.values())
    )
    await jobs.wake_each(tx, JobKind.POST_EDIT, edits)


async def result_removed(tx: Transaction, guild_id: int, day: Day, now: Instant) -> None:
    await posts.mark_stale(tx, [guild_id], day, now)


async def find(app: App, message_id: int) -> Post | None:
    async with app.db.read() as tx:
        return await posts.find(tx, message_id)


async def newest(app: App, guild_id: int) -> Post | None:
    async with app.db.read() as tx:
        return await posts.of_day(tx, guild_id, await posts.last_day(tx, guild_id))
