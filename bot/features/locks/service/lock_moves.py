"""What opening a lock, or moving on one, does inside its transaction."""

from collections.abc import Callable
from dataclasses import replace

from bot.app.context import App
from bot.core.days import EXTRA_HOUR, Day, end_of, live_days, start_of, today
from bot.core.refusal import Refusal
from bot.core.time import HOUR, Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller, Player
from bot.features.accounts.service.in_hand import JUST_FINISHED
from bot.features.accounts.store import erasure
from bot.features.daily.service.posts import has_open_clues
from bot.features.daily.service.puzzles import puzzle_of
from bot.features.leaderboards.service import membership, ranking
from bot.features.leaderboards.store import standings
from bot.features.locks.rules.attempt import Attempt, LockFault, fresh, unstated_kind
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.rules.kinds import LockKind
from bot.features.locks.service.lock_boards import board_of
from bot.features.locks.store import attempts, puzzles
from bot.features.rush.service import playing
from bot.parsing.digits import digits_in

IN_HAND_FOR = 3 * HOUR  # or until midnight, or for as long as it could count

LockMove = Callable[[Attempt, Instant], Attempt]


async def in_hand(tx: Transaction, player: Player, text: str, now: Instant) -> list[Attempt]:
    """The locks used lately that this text could be for."""
    return await attempts.in_hand(
        *(tx, player.user_id, now),
        since=min(start_of(today(now, player.zone), player.zone), now - IN_HAND_FOR),
        lately=now - JUST_FINISHED,
        typed=digits_in(text),
    )


async def todays(app: App, tx: Transaction, player: Player, now: Instant) -> Attempt:
    """Their daily, opened or not."""
    day = today(now, player.zone)
    daily_id = LockKind.DAILY.id_of(day)
    daily = await attempts.find(tx, player.user_id, daily_id)
    return daily or fresh(daily_id, await puzzle_of(app, tx, day), LockKind.DAILY, now)


async def try_code(
    app: App,
    tx: Transaction,
    who: Caller,
    player: Player,
    puzzle_id: int,
    text: str,
) -> LockBoard:
    if (attempt := await attempts.find(tx, who.user_id, puzzle_id)) is None:
        kind = await puzzles.kind_of(tx, puzzle_id) or unstated_kind(puzzle_id)
        if not kind.is_dated:
            raise Refusal(LockFault.NO_BOARD)
        attempt = await _begin(app, tx, player, kind.day_of(puzzle_id), kind)
        if await _is_sealed(app, tx, kind.day_of(puzzle_id), kind):
            await attempts.save(tx, who.user_id, attempt)
            return LockBoard(attempt, attempt.opened_at, News.OPENED_INSTEAD)
    return await apply(app, tx, who, player, attempt, lambda a, at: a.guess(text, at))


async def open_board(
    app: App, tx: Transaction, who: Caller, player: Player, day: Day | None, kind: LockKind
) -> LockBoard:
    now, news, user_id = app.now(), News.NONE, player.user_id
    theirs = today(now, player.zone)
    wanted = theirs if day is None else day
    attempt = await attempts.find(tx, user_id, kind.id_of(wanted))
    is_free = day is None and (attempt is None or attempt.over)
    if is_free and (earlier := await attempts.unfinished(tx, user_id, theirs, now, kind)):
        attempt, news = earlier, News.UNFINISHED
    attempt = (attempt or await _begin(app, tx, player, wanted, kind)).viewed(now)
    await attempts.save(tx, user_id, attempt)
    return replace(await board_of(tx, who, player, attempt, now), news=news, today=theirs)


async def _begin(app: App, tx: Transaction, player: Player, day: Day, kind: LockKind) -> Attempt:
    puzzle = await puzzle_of(app, tx, day, kind)
    attempt = fresh(kind.id_of(day), puzzle, kind, now := app.now())
    if day not in live_days(now):
        return attempt
    attempt = replace(attempt, timed=await _is_sealed(app, tx, day, kind))
    if await erasure.had_attempt(tx, app.digest("attempt", attempt.puzzle_id, player.user_id)):
        return replace(attempt, replay=True)
    midnight = end_of(day, player.zone)
    if now >= midnight:
        return attempt
    if kind.has_a_streak:
        await standings.delay_expiry(tx, player.user_id, midnight, until=midnight + EXTRA_HOUR)
    return replace(attempt, due_at=midnight + EXTRA_HOUR)


async def _is_sealed(app: App, tx: Transaction, day: Day, kind: LockKind) -> bool:
    """A post can show only the daily's clues."""
    return kind is not LockKind.DAILY or not await has_open_clues(app, tx, day)


async def apply(
    app: App, tx: Transaction, who: Caller, player: Player, before: Attempt, move: LockMove
) -> LockBoard:
    if before.kind is LockKind.RUSH:
        return await playing.apply(app, tx, before, move)
    now = app.now()
    if before.over:
        await attempts.save(tx, who.user_id, before.viewed(now))
        return await board_of(tx, who, player, before, now)
    after = move(before, now).viewed(now)
    await attempts.save(tx, who.user_id, after)
    if result := after.result:
        streak = await ranking.record_solve(tx, player, result, after.kind)
        await membership.doubt_elsewhere(tx, who.user_id, who.guild_id, now)
        return await board_of(tx, who, player, after, now, streak)
    if after.over:
        return await board_of(tx, who, player, after, now)
    return LockBoard(after, now, News.WRONG_TRY if after.tries != before.tries else News.NONE)
