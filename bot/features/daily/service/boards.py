"""Gathers what a finished dated lock shows: the streak, the rank and what to play next."""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, end_of, live_days, start_of, today
from bot.core.refusal import Refusal
from bot.core.time import Duration
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import players, servers
from bot.features.daily.rules.board import DailyBoard, DailyProgress
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.daily.rules.highlights import highlight
from bot.features.daily.rules.streaks import Streak
from bot.features.daily.service import streaks
from bot.features.daily.service.games import dated_games
from bot.features.daily.store import history
from bot.features.leaderboards.service import leaderboards
from bot.features.leaderboards.store import rankings
from bot.features.locks.rules.attempt import Attempt, LockFault
from bot.features.locks.service import locks
from bot.features.locks.service.modes import PlayerWrite

MOST_ZONE_QUESTIONS = 2


async def board_of(
    write: PlayerWrite, attempt: Attempt, streak: Streak | None = None
) -> DailyBoard:
    """The attempt's board. Once the lock is over, it has the player's progress, less the rank.

    Their streak is counted unless it is given.
    """
    app, tx, who, player, now = write
    if not (attempt.over and attempt.day):
        return DailyBoard(attempt, now)

    async def has_finished(kind: Dated, day: Day) -> bool:
        is_this = (kind, day) == (attempt.mode, attempt.day)
        other = attempt if is_this else await dated_games(app)[kind].find(tx, player.user_id, day)
        return other is not None and other.over

    day = today(now, player.zone)
    midnight = end_of(day, player.zone)
    # Someone who finishes another lock may still have today's daily to play.
    is_done_today = await has_finished(Dated.DAILY, day)
    server = await servers.load(tx, who.guild_id) if who.guild_id else None
    progress = DailyProgress(
        streak or await streaks.streak_of(tx, player, now),
        next_puzzle_at=midnight if is_done_today else start_of(day, player.zone),
        midnight_to_confirm=midnight if await _asks_zone(write, attempt) else None,
        reminder_hour=player.reminder_hour,
        offers_reminder=player.reminder_hour is None and not player.dms_closed,
        unfinished=tuple(
            [k for k in (Dated.PEGS, Dated.HARD) if not await has_finished(k, attempt.day)]
        ),
        best_before=await history.best_before(tx, who.user_id, attempt) if attempt.result else None,
        post_channel_id=server.channel_id if server else None,
    )
    return DailyBoard(attempt, now, progress=progress)


async def _asks_zone(write: PlayerWrite, attempt: Attempt) -> bool:
    """Whether this result asks if their time zone is right. Only their first solves do."""
    _, tx, _, player, now = write
    is_known = player.zone_chosen or player.zone_accepted
    if is_known or not (attempt.due_at and attempt.day in live_days(now)):
        return False
    earlier = await history.solves_before(tx, player.user_id, attempt, MOST_ZONE_QUESTIONS)
    return earlier < MOST_ZONE_QUESTIONS


async def with_rank(app: App, who: Caller, board: DailyBoard) -> DailyBoard:
    """Adds an on-time solve's rank, and whatever is special about it."""
    progress, result, kind = board.progress, board.attempt.result, DatedLock(board.attempt.mode)
    if not (progress and result):
        return board
    async with app.db.read() as tx:
        rank, absence = await leaderboards.place_on(app, tx, who, kind, result.day)
    progress = replace(progress, rank=rank, absence=absence)
    streak = progress.streak if kind is DatedLock.DAILY else None
    feat = highlight(result, streak, progress.best_before, rank)
    return replace(board, progress=replace(progress, highlight=feat))


async def to_share(app: App, who: Caller, puzzle_id: int) -> tuple[DailyBoard, Duration | None]:
    """A solved board, with the streak as that solve left it, and this server's median time."""
    attempt, now = await locks.attempt_for_help(app, who, puzzle_id), app.now()
    if attempt.solved_at is None or attempt.day is None:
        raise Refusal(LockFault.NOT_SOLVED)
    async with app.db.read() as tx:
        streak = await streaks.streak_on(tx, await players.load(tx, who.user_id), attempt.day, now)
        median = await rankings.median_time(tx, who.guild_id or 0, attempt.mode, attempt.day)
    return DailyBoard(attempt, now, progress=DailyProgress(streak, now)), median
