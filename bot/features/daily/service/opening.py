"""Opening a date's lock, from a command or from a server's post."""

from enum import Enum

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, live_days, today
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import servers
from bot.features.daily.rules.board import DailyBoard, DailyNews
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.boards import board_of
from bot.features.daily.service.mode import new_attempt
from bot.features.daily.service.puzzles import prepare_puzzle
from bot.features.daily.service.zone_changes import excuse_days_before_post
from bot.features.daily.store import posts
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.service import locks
from bot.features.locks.service.modes import PlayerWrite
from bot.features.locks.store import attempts


async def open_lock(app: App, who: Caller, kind: DatedLock, day: Day | None = None) -> LockBoard:
    """Opens this date's board, or today's in the player's zone. The first look starts the clock."""
    await _prepare(app, kind, day)
    return await locks.board_from(app, who, lambda write: _open(write, kind, day))


async def open_post(app: App, who: Caller, kind: DatedLock, day: Day) -> LockBoard:
    """Opens a post's lock, or today's if even the newest post's date is over for this player."""
    await _prepare(app, kind, day)

    async def press(write: PlayerWrite) -> LockBoard:
        is_over = await is_post_over(write, day)
        board = await _open(write, kind, None if is_over else day)
        if is_over and board.news is News.NONE:
            return replace(board, news=DailyNews.POST_IS_OVER)
        return board

    return await locks.board_from(app, who, press)


async def is_post_over(write: PlayerWrite, day: Day) -> bool:
    """Notes a press on this date's post. True if it is the newest, and its date over for them."""
    _, tx, who, player, now = write
    if not (who.guild_id and 0 < await posts.last_day(tx, who.guild_id) <= day):
        return False
    await excuse_days_before_post(tx, player, await servers.load(tx, who.guild_id), day, now)
    return day < today(now, player.zone)


async def _prepare(app: App, kind: DatedLock, day: Day | None) -> None:
    """Makes any hard lock that may be wanted, before the write begins. A daily is quick anyway."""
    if kind is not DatedLock.DAILY:
        for wanted in {*live_days(app.now()), *filter(None, [day])}:
            await prepare_puzzle(app, wanted, kind)


async def _open(write: PlayerWrite, kind: DatedLock, day: Day | None) -> DailyBoard:
    """Opens this date's lock, or else today's.

    If today's is not under way, an unfinished earlier one that still counts is opened instead.
    """
    _, tx, who, player, now = write
    their_today = today(now, player.zone)
    wanted = their_today if day is None else day
    attempt = await attempts.find(tx, who.user_id, kind.id_of(wanted))
    news: Enum = News.NONE
    if day is None and (attempt is None or attempt.over):
        earlier = [kind.id_of(each) for each in live_days(now) if each < their_today]
        if unfinished := await attempts.still_on_time(tx, who.user_id, earlier, now):
            attempt, news = unfinished[0], DailyNews.UNFINISHED
    attempt = (attempt or await new_attempt(write, wanted, kind)).viewed(now)
    await attempts.save(tx, who.user_id, attempt)
    return replace(await board_of(write, attempt), news=news, today=their_today)
