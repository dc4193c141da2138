"""What an admin can do to their server's boards."""

from dataclasses import replace

from bot.app.context import App
from bot.app.journal import recording
from bot.core.days import Day
from bot.core.language import ENGLISH, Language
from bot.core.refusal import Refusal
from bot.db.journal import Deed
from bot.features.accounts.service.arrival import bar_digest
from bot.features.accounts.store import erasure, players, servers
from bot.features.daily.service.posts import refresh_posts
from bot.features.daily.store import posts
from bot.features.leaderboards.rules.leaderboards import Leaderboard, LeaderboardFault, Result
from bot.features.leaderboards.service.podiums import count_again
from bot.features.leaderboards.service.ranking import spans_holding
from bot.features.leaderboards.store import rankings, standings
from bot.parsing.dates import BadDate, read_date


async def find_result(
    app: App,
    guild_id: int,
    user_id: int,
    date: str,
    board: Leaderboard = Leaderboard.DAILY,
    *,
    language: Language,
) -> Result:
    async with app.db.read() as tx:
        day, last = read_date(date, await servers.today_in(tx, guild_id, app.now()), language)
        if day != last:
            raise Refusal(BadDate.UNREADABLE, text=date)
        if (result := await rankings.result_of(tx, guild_id, user_id, day, board)) is None:
            raise Refusal(LeaderboardFault.NO_RESULT, day=day)
        return result


async def remove_result(app: App, guild_id: int, user_id: int, date: str) -> Day:
    day = (await find_result(app, guild_id, user_id, date, language=ENGLISH)).day
    await remove_day(app, guild_id, user_id, day)
    return day


async def remove_day(
    app: App, guild_id: int, user_id: int, day: Day, board: Leaderboard = Leaderboard.DAILY
) -> str:
    """Takes one result off this server's boards, not their streak, and says whose."""
    async with recording(app) as (tx, record):
        _, member = await players.find(tx, user_id, guild_id)
        if board is Leaderboard.DAILY:
            await count_again(tx, guild_id, user_id, app.now(), day)
        if not (member and await standings.remove_result(tx, user_id, guild_id, day, board)):
            raise Refusal(LeaderboardFault.NO_RESULT, day=day)
        await standings.drop(tx, board, user_id, guild_id, spans_holding(day))
        await standings.sum_up(tx, board, user_id, [guild_id], spans_holding(day))
        await posts.mark_stale(tx, [guild_id], day, app.now())
        await record(Deed.REMOVE_RESULT, user_id, guild_id, detail=f"{board}:{day}")
        return member.name


async def set_barred(app: App, guild_id: int, user_id: int, barred: bool) -> bool:
    """True if they are hidden, and so off the boards in any case."""
    async with recording(app) as (tx, record):
        await servers.ensure(tx, guild_id)
        player, member = await players.find(tx, user_id, guild_id)
        digest = bar_digest(app, guild_id, user_id)
        if member and (barred or member.barred):
            await players.save_member(tx, user_id, guild_id, replace(member, barred=barred))
            await count_again(tx, guild_id, user_id, app.now())
        elif barred:  # nothing is stored about them here, and a bar is no reason to start
            await erasure.keep_bar(tx, digest, guild_id)
        elif not await erasure.take_bar(tx, digest):
            raise Refusal(LeaderboardFault.NOT_BARRED)
        await refresh_posts(app, tx, guild_id, user_id)
        await record(Deed.BAR, user_id, guild_id, value=barred)
        return bool(player and member and player.hidden)
