"""Playing a lock: the daily, the hard lock, one from the archive, or practice."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.days import Day, live_days, today
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.store import players, servers
from bot.features.daily.service.puzzles import prepared
from bot.features.daily.service.zone_changes import excuse_overtaken
from bot.features.daily.store import posts
from bot.features.locks.rules.attempt import Attempt, LockFault, fresh
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.kinds import LockKind
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.service.lock_boards import ready, seal_of, to_share
from bot.features.locks.service.lock_moves import (
    LockMove,
    apply,
    open_board,
    try_code,
)
from bot.features.locks.store import attempts, puzzles
from bot.features.rush.rules.event import RushFault


async def open_daily(
    app: App, who: Caller, day: Day | None = None, kind: LockKind = LockKind.DAILY
) -> LockBoard:
    """Opens this date's board, or today's in the player's zone. The first look starts the clock."""
    await _prepare(app, day, kind)
    async with app.db.write() as tx:
        player = await arrive(app, tx, who)
        board = await open_board(app, tx, who, player, day, kind)
    return await ready(app, who, player, board)


async def open_post(app: App, who: Caller, day: Day, kind: LockKind = LockKind.DAILY) -> LockBoard:
    """As `open_daily`, except that a server's newest post opens no lock that cannot count."""
    await _prepare(app, day, kind)
    async with app.db.write() as tx:
        player, now, is_over = await arrive(app, tx, who), app.now(), False
        if who.guild_id and day >= await posts.last_day(tx, who.guild_id):
            is_over = day < today(now, player.zone)
            await excuse_overtaken(tx, player, await servers.load(tx, who.guild_id), day, now)
        board = await open_board(app, tx, who, player, None if is_over else day, kind)
        if is_over and board.news is News.NONE:
            board = replace(board, news=News.POST_IS_OVER)
    return await ready(app, who, player, board)


async def _prepare(app: App, day: Day | None, kind: LockKind) -> None:
    """Any that may be wanted. A daily is made too quickly to be worth the reads."""
    if kind is not LockKind.DAILY:
        for wanted in {*live_days(app.now()), *filter(None, [day])}:
            await prepared(app, wanted, kind)


async def practise(app: App, who: Caller, tier: Tier) -> LockBoard:
    app.starts.take(who.user_id, app.now())
    lane, asker = (Lane.SLOW, who.user_id) if tier is Tier.EXPERT else (Lane.QUICK, None)
    puzzle = await app.think(generate, tier, app.rng, lane=lane, user_id=asker)
    async with app.db.write() as tx:
        player = await arrive(app, tx, who)
        attempt = fresh(app.new_id(), puzzle, LockKind.PRACTICE, app.now())
        await puzzles.add(tx, attempt.puzzle_id, puzzle, attempt.kind)
        await attempts.save(tx, who.user_id, attempt)
    return await ready(app, who, player, LockBoard(attempt, app.now()))


async def play(app: App, who: Caller, puzzle_id: int, move: LockMove) -> LockBoard:
    """Makes any move on an open board. On one that is over, it only shows the result again."""
    async with app.db.write() as tx:
        player = await arrive(app, tx, who)
        attempt = await _require(tx, who, puzzle_id)
        board = await apply(app, tx, who, player, attempt, move)
    return await ready(app, who, player, board)


async def play_as_shown(
    app: App, who: Caller, puzzle_id: int, is_shown: Callable[[Attempt], bool], move: LockMove
) -> LockBoard:
    """A move that costs something. From a message that is out of date, it only redraws."""
    is_stale = False

    def checked(attempt: Attempt, now: Instant) -> Attempt:
        nonlocal is_stale
        is_stale = not is_shown(attempt)
        return attempt if is_stale else move(attempt, now)

    board = await play(app, who, puzzle_id, checked)
    return replace(board, news=News.STALE) if is_stale else board


async def unlock(app: App, who: Caller, puzzle_id: int, seal: str) -> LockBoard:
    def is_shown(attempt: Attempt) -> bool:
        return seal == seal_of(app, who, attempt)

    return await play_as_shown(app, who, puzzle_id, is_shown, Attempt.unlock)


async def key(app: App, who: Caller, puzzle_id: int, digit: str, place: int | None) -> LockBoard:
    has_room = True

    def press(attempt: Attempt, _: Instant) -> Attempt:
        nonlocal has_room
        after = attempt.key(digit, place)
        has_room = after != attempt or place is not None
        return after

    board = await play(app, who, puzzle_id, press)
    return board if has_room else replace(board, news=News.NO_ROOM)


async def hint(
    app: App, who: Caller, puzzle_id: int, presses_shown: int | None = None
) -> LockBoard:
    """It is worked out first, off the event loop and outside the write lock."""
    before = await look(app, who, puzzle_id)
    is_current = presses_shown in (None, before.hint_presses) and not before.over
    step = await app.think(before.next_step) if is_current else None

    def is_shown(attempt: Attempt) -> bool:
        inputs = attrgetter("hints", "crossed_off", "marked")
        return is_current and inputs(attempt) == inputs(before)

    board = await play_as_shown(app, who, puzzle_id, is_shown, lambda a, _: a.take_hint(step))
    return replace(board, news=News.HINT) if board.news is News.NONE else board


async def retry(app: App, who: Caller, puzzle_id: int) -> LockBoard:
    async with app.db.write() as tx:
        await attempts.save(tx, who.user_id, (await _require(tx, who, puzzle_id)).retry())
    return await play(app, who, puzzle_id, lambda attempt, _: attempt)


async def guess(app: App, who: Caller, text: str, puzzle_id: int) -> LockBoard:
    async with app.db.write() as tx:
        player = await arrive(app, tx, who)
        board = await try_code(app, tx, who, player, puzzle_id, text)
    return await ready(app, who, player, board)


async def look(app: App, who: Caller, puzzle_id: int) -> Attempt:
    async with app.db.read() as tx:
        return await _require_helped(tx, who, puzzle_id)


async def finished(app: App, who: Caller, puzzle_id: int) -> Attempt:
    if not (attempt := await look(app, who, puzzle_id)).over:
        raise Refusal(LockFault.NOT_SOLVED)
    return attempt


async def solved(app: App, who: Caller, puzzle_id: int) -> LockBoard:
    """What a share would show."""
    async with app.db.read() as tx:
        player, attempt = (
            await players.load(tx, who.user_id),
            await _require_helped(tx, who, puzzle_id),
        )
        return await to_share(tx, player, attempt, app.now())


async def _require(tx: Transaction, who: Caller, puzzle_id: int) -> Attempt:
    if attempt := await attempts.find(tx, who.user_id, puzzle_id):
        return attempt
    raise Refusal(LockFault.NO_BOARD)


async def _require_helped(tx: Transaction, who: Caller, puzzle_id: int) -> Attempt:
    if not (attempt := await _require(tx, who, puzzle_id)).kind.gives_help:
        raise Refusal(RushFault.NO_HELP)
    return attempt
