"""Gathers all that a lock's board shows besides the attempt itself."""

from dataclasses import replace

from bot.app.context import App
from bot.core.days import end_of, live_days, start_of, today
from bot.core.refusal import Refusal
from bot.core.spans import Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller, Player
from bot.features.accounts.store import servers
from bot.features.daily.rules.highlights import highlight
from bot.features.daily.rules.streaks import Streak
from bot.features.daily.service import streaks
from bot.features.leaderboards.service import leaderboards
from bot.features.leaderboards.store.rankings import Ranking
from bot.features.locks.rules.attempt import Attempt, LockFault
from bot.features.locks.rules.board import DailyProgress, LockBoard
from bot.features.locks.rules.kinds import LockKind
from bot.features.locks.store import attempts


async def board_of(
    tx: Transaction,
    who: Caller,
    player: Player,
    attempt: Attempt,
    now: Instant,
    streak: Streak | None = None,
) -> LockBoard:
    """A solve that was just made brings its `streak`."""
    if not attempt.over:
        return LockBoard(attempt, now)
    if attempt.day is None:
        bests = await attempts.practice_bests(tx, player.user_id)
        return LockBoard(attempt, now, best=bests.get(attempt.puzzle.tier))

    streak, day = streak or await streaks.streak_of(tx, player, now), today(now, player.zone)
    # Someone who finishes another lock may still have today's daily to play.
    daily_id = LockKind.DAILY.id_of(day)
    is_todays = attempt.puzzle_id == daily_id
    todays = attempt if is_todays else await attempts.find(tx, player.user_id, daily_id)
    midnight = end_of(day, player.zone)
    next_at = midnight if todays and todays.over else start_of(day, player.zone)
    in_doubt = attempt.day in live_days(now) and not (player.zone_chosen or player.zone_accepted)
    hard_id = LockKind.HARD.id_of(attempt.day)
    is_hard = attempt.puzzle_id == hard_id
    hard = attempt if is_hard else await attempts.find(tx, player.user_id, hard_id)
    server = await servers.load(tx, who.guild_id) if who.guild_id else None
    progress = DailyProgress(
        streak,
        next_at,
        rank=None,
        day_ends_at=midnight if in_doubt else None,
        reminder_at=player.reminder_hour,
        wants_reminder=player.reminder_hour is None and not player.dms_closed,
        hard_waits=not (hard and hard.over),
        guild_id=who.guild_id,
        post_channel_id=server.channel_id if server else None,
    )
    best = await attempts.best_before(tx, player.user_id, attempt) if attempt.result else None
    return LockBoard(attempt, now, progress=progress, best=best)


async def to_share(tx: Transaction, player: Player, attempt: Attempt, now: Instant) -> LockBoard:
    """With the streak as that solve left it."""
    if attempt.solved_at is None:
        raise Refusal(LockFault.NOT_SOLVED)
    if attempt.day is None:
        return LockBoard(attempt, now)
    streak = await streaks.streak_on(tx, player, attempt.day, now)
    return LockBoard(attempt, now, progress=DailyProgress(streak, now, rank=None))


def seal_of(app: App, who: Caller, attempt: Attempt) -> str:
    return app.digest("seal", who.user_id, attempt.puzzle_id, attempt.dial)[:8]


async def ready(app: App, who: Caller, player: Player, board: LockBoard) -> LockBoard:
    """Finish a board after its write. A rank counts a whole leaderboard, so it is read here."""
    attempt, progress = board.attempt, board.progress
    if not attempt.over:
        return replace(board, wheels=player.wheels, seal=seal_of(app, who, attempt))
    if not (progress and (result := attempt.result)):
        return board
    if who.guild_id:
        async with app.db.read() as tx:
            span = Span(result.day, result.day)
            day = Ranking(tx, who.guild_id, attempt.kind.leaderboard, span, board.now)
            progress = await _ranked(day, who.user_id, progress)
    streak = progress.streak if attempt.kind.has_a_streak else None
    feat = highlight(result, streak, board.best, progress.rank)
    return replace(board, progress=replace(progress, highlight=feat))


async def _ranked(day: Ranking, user_id: int, progress: DailyProgress) -> DailyProgress:
    solvers, line = await day.size_and_line(user_id)
    if line:
        return replace(progress, rank=(line.rank, solvers))
    return replace(progress, absence=await leaderboards.absence(day, user_id))
