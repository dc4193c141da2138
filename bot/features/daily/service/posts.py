"""The daily post: whether one is due, and what it says."""

from bot.app.context import App
from bot.core.days import Day, Span
from bot.core.jobs import JobKind
from bot.core.outages import excused_days
from bot.core.time import Instant
from bot.db import jobs, outages
from bot.db.database import Transaction
from bot.db.messages import OLD_EDITS_EVERY
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import servers
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.posts import Post, PostContent, Recap
from bot.features.daily.rules.streaks import server_streak
from bot.features.daily.service.puzzles import puzzle_of
from bot.features.daily.store import excuses, open_clues, posts
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import DAILY
from bot.features.leaderboards.rules.podiums import NEWS_FOR, PLACES
from bot.features.leaderboards.store import podiums, rankings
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
        solvers = await rankings.solvers(tx, guild_id, day)
        recap = await _recap(app, tx, await servers.load(tx, guild_id), day - 1, app.now())
    if puzzle is None or is_open is None:
        async with app.db.write() as tx:
            puzzle = await puzzle_of(app, tx, day, DatedLock.DAILY)
            is_open = await has_open_clues(app, tx, day)
    clues = puzzle.clues if is_open else ()
    return PostContent(day, puzzle.tier, puzzle.length, clues, solvers, recap, role_id)


async def has_open_clues(app: App, tx: Transaction, day: Day) -> bool:
    """Whether a date's post shows its clues.

    The first answer is stored, so that all play a daily alike even if the setting changes.
    """
    if (is_open := await open_clues.find(tx, day)) is None:
        is_open = app.settings.clues == "open"
        await open_clues.put(tx, day, is_open)
    return is_open


async def _recap(app: App, tx: Transaction, server: Server, day: Day, now: Instant) -> Recap:
    guild_id = server.guild_id
    ranking = rankings.Ranking(tx, guild_id, leaderboard_named(app, DAILY), Span(day, day), now)
    top, tied = await ranking.lines(0, PLACES + 1), 0
    if len(top) > PLACES:
        # Naming some of those who share a place would favour the earliest zones.
        unnamed = top.pop()
        top = [line for line in top if line.rank < unnamed.rank]
        if len(top) < PLACES:
            tied = await ranking.count_with(unnamed.entry.score)
    excused = excused_days(await outages.since(tx, 0), server.zone)
    excused |= await excuses.days_of_server(tx, guild_id)
    streak = server_streak(await rankings.days_solved(tx, guild_id, day), day, excused)
    closed = await podiums.on_post(tx, guild_id, day + 1)
    return Recap(await rankings.solvers(tx, guild_id, day), top, tied, streak, closed)


async def record(app: App, post: Post, shown: PostContent | None) -> None:
    """Stores a sent post, and has it edited if what it shows is out of date or unknown (None)."""
    async with app.db.write() as tx:
        await posts.add(tx, post)
        # A solve or a deletion that came while it was being sent found no post to have edited.
        server = await servers.load(tx, post.guild_id)
        recap = await _recap(app, tx, server, post.day - 1, app.now())
        solvers = await rankings.solvers(tx, post.guild_id, post.day)
        if shown is None or (shown.solvers, shown.recap) != (solvers, recap):
            await jobs.wake(tx, JobKind.POST_EDIT, post.message_id, app.now(), post.guild_id)


async def refresh_posts(app: App, tx: Transaction, guild_id: int, user_id: int | None) -> None:
    """Has posts edited: the two newest and any that may name this player, or with none, all.

    Call it while the player's results are still stored.
    """
    sent = await posts.newest_first(tx, guild_id)
    if user_id:
        in_the_top = await rankings.days_in_the_top(tx, guild_id, user_id, PLACES)
        on_a_podium = await podiums.posts_naming(tx, guild_id, user_id)
        days = {*list(sent)[:2], *(day + 1 for day in in_the_top), *on_a_podium}
        sent = {day: message_id for day, message_id in sent.items() if day in days}
    # Discord limits edits to old messages, so those are spread out.
    edits = (
        (message_id, app.now() + max(0, place - 2) * OLD_EDITS_EVERY, guild_id)
        for place, message_id in enumerate(sent.values())
    )
    await jobs.wake_each(tx, JobKind.POST_EDIT, edits)


async def find(app: App, message_id: int) -> Post | None:
    async with app.db.read() as tx:
        return await posts.find(tx, message_id)
