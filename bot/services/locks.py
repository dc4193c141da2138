"""Playing a lock: the daily, the hard lock, one from the archive, or practice."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import attrgetter

from bot.rules.days import EXTRA_HOUR, Day, end_of, live_days, start_of, today
from bot.rules.guesses import JUST_FINISHED, Doubt, aim
from bot.rules.lock.attempt import Attempt, LockFault, fresh, unstated_kind
from bot.rules.lock.board import LockBoard, News
from bot.rules.lock.generator import generate
from bot.rules.lock.kinds import LockKind
from bot.rules.lock.puzzle import Tier
from bot.rules.players import Caller, Player
from bot.rules.refusal import Refusal
from bot.rules.rush.event import RushFault
from bot.rules.time import DAY, HOUR, SECOND, Instant
from bot.services import membership, ranking, zones
from bot.services.arrival import arrive
from bot.services.install import Install
from bot.services.lock_boards import board_of, ready, seal_of, to_share
from bot.services.puzzles import prepared, puzzle_of
from bot.services.rush import playing
from bot.services.thinking import Lane
from bot.storage import attempts, erasure, players, posts, puzzles, servers, standings
from bot.storage.database import Transaction

DOUBLE_SEND = 10 * SECOND  # unused, but a released name
IN_HAND_FOR = 3 * HOUR  # or until midnight, or for as long as it could count
LONGEST_OPEN = 3 * DAY  # no board that can still be on time was opened earlier

Move = Callable[[Attempt, Instant], Attempt]


async def open_daily(
    install: Install, who: Caller, day: Day | None = None, kind: LockKind = LockKind.DAILY
) -> LockBoard:
    """Opens this date's board, or today's in the player's zone. The first look starts the clock."""
    await _prepare(install, day, kind)
    async with install.db.write() as tx:
        player = await arrive(install, tx, who)
        board = await _open(install, tx, who, player, day, kind)
    return await ready(install, who, player, board)


async def open_post(
    install: Install, who: Caller, day: Day, kind: LockKind = LockKind.DAILY
) -> LockBoard:
    """As `open_daily`, except that a server's newest post opens no lock that cannot count."""
    await _prepare(install, day, kind)
    async with install.db.write() as tx:
        player, now, is_over = await arrive(install, tx, who), install.now(), False
        if who.guild_id and day >= await posts.last_day(tx, who.guild_id):
            is_over = day < today(now, player.zone)
            await zones.excuse_overtaken(tx, player, await servers.load(tx, who.guild_id), day, now)
        board = await _open(install, tx, who, player, None if is_over else day, kind)
        if is_over and board.news is News.NONE:
            board = replace(board, news=News.POST_IS_OVER)
    return await ready(install, who, player, board)


async def _prepare(install: Install, day: Day | None, kind: LockKind) -> None:
    """Any that may be wanted. A daily is made too quickly to be worth the reads."""
    if kind is not LockKind.DAILY:
        for wanted in {*live_days(install.now()), *filter(None, [day])}:
            await prepared(install, wanted, kind)


async def practise(install: Install, who: Caller, tier: Tier) -> LockBoard:
    install.starts.take(who.user_id, install.now())
    lane, asker = (Lane.SLOW, who.user_id) if tier is Tier.EXPERT else (Lane.QUICK, None)
    puzzle = await install.think(generate, tier, install.rng, lane=lane, user_id=asker)
    async with install.db.write() as tx:
        player = await arrive(install, tx, who)
        attempt = fresh(install.new_id(), puzzle, LockKind.PRACTICE, install.now())
        await puzzles.add(tx, attempt.puzzle_id, puzzle, attempt.kind)
        await attempts.save(tx, who.user_id, attempt)
    return await ready(install, who, player, LockBoard(attempt, install.now()))


async def play(install: Install, who: Caller, puzzle_id: int, move: Move) -> LockBoard:
    """Makes any move on an open board. On one that is over, it only shows the result again."""
    async with install.db.write() as tx:
        player = await arrive(install, tx, who)
        attempt = await _require(tx, who, puzzle_id)
        board = await _apply(install, tx, who, player, attempt, move)
    return await ready(install, who, player, board)


async def play_as_shown(
    install: Install, who: Caller, puzzle_id: int, is_shown: Callable[[Attempt], bool], move: Move
) -> LockBoard:
    """A move that costs something. From a message that is out of date, it only redraws."""
    is_stale = False

    def checked(attempt: Attempt, now: Instant) -> Attempt:
        nonlocal is_stale
        is_stale = not is_shown(attempt)
        return attempt if is_stale else move(attempt, now)

    board = await play(install, who, puzzle_id, checked)
    return replace(board, news=News.STALE) if is_stale else board


async def unlock(install: Install, who: Caller, puzzle_id: int, seal: str) -> LockBoard:
    def is_shown(attempt: Attempt) -> bool:
        return seal == seal_of(install, who, attempt)

    return await play_as_shown(install, who, puzzle_id, is_shown, Attempt.unlock)


async def key(
    install: Install, who: Caller, puzzle_id: int, digit: str, place: int | None
) -> LockBoard:
    has_room = True

    def press(attempt: Attempt, _: Instant) -> Attempt:
        nonlocal has_room
        after = attempt.key(digit, place)
        has_room = after != attempt or place is not None
        return after

    board = await play(install, who, puzzle_id, press)
    return board if has_room else replace(board, news=News.NO_ROOM)


async def hint(
    install: Install, who: Caller, puzzle_id: int, presses_shown: int | None = None
) -> LockBoard:
    """It is worked out first, off the event loop and outside the write lock."""
    before = await look(install, who, puzzle_id)
    is_current = presses_shown in (None, before.hint_presses) and not before.over
    step = await install.think(before.next_step) if is_current else None

    def is_shown(attempt: Attempt) -> bool:
        inputs = attrgetter("hints", "crossed_off", "marked")
        return is_current and inputs(attempt) == inputs(before)

    board = await play_as_shown(install, who, puzzle_id, is_shown, lambda a, _: a.take_hint(step))
    return replace(board, news=News.HINT) if board.news is News.NONE else board


async def retry(install: Install, who: Caller, puzzle_id: int) -> LockBoard:
    async with install.db.write() as tx:
        await attempts.save(tx, who.user_id, (await _require(tx, who, puzzle_id)).retry())
    return await play(install, who, puzzle_id, lambda attempt, _: attempt)


async def guess(install: Install, who: Caller, text: str, puzzle_id: int = 0) -> LockBoard:
    """Tries a code on this lock, or else on the likeliest."""
    async with install.db.write() as tx:
        player, now = await arrive(install, tx, who), install.now()
        if not puzzle_id:
            meant = aim(text, who, *await in_hand(install, tx, player), now)
            meant = meant.boards[0] if isinstance(meant, Doubt) else meant
            assert isinstance(meant, Attempt)
            puzzle_id = meant.puzzle_id
        board = await try_code(install, tx, who, player, puzzle_id, text)
    return await ready(install, who, player, board)


async def in_hand(
    install: Install, tx: Transaction, player: Player
) -> tuple[list[Attempt], Attempt]:
    """The locks that they have used lately, and their today's, opened or not."""
    now = install.now()
    day = today(now, player.zone)
    daily_id = LockKind.DAILY.id_of(day)
    since = min(start_of(day, player.zone), now - IN_HAND_FOR)
    held = await attempts.in_hand(
        tx, player.user_id, now, oldest=now - LONGEST_OPEN, since=since, rush=now - JUST_FINISHED
    )
    daily = await _find(tx, player.user_id, daily_id, held)
    return held, daily or fresh(daily_id, await puzzle_of(install, tx, day), LockKind.DAILY, now)


async def _find(
    tx: Transaction, user_id: int, puzzle_id: int, held: Iterable[Attempt]
) -> Attempt | None:
    known = next((attempt for attempt in held if attempt.puzzle_id == puzzle_id), None)
    return known or await attempts.find(tx, user_id, puzzle_id)


async def try_code(
    install: Install,
    tx: Transaction,
    who: Caller,
    player: Player,
    puzzle_id: int,
    text: str,
    held: Iterable[Attempt] = (),
) -> LockBoard:
    """What is `held` has been read in this transaction, and is not read again."""
    now = install.now()
    if (attempt := await _find(tx, who.user_id, puzzle_id, held)) is None:
        kind = await puzzles.kind_of(tx, puzzle_id) or unstated_kind(puzzle_id)
        if not kind.is_dated:
            raise Refusal(LockFault.NO_BOARD)
        attempt = await _begin(install, tx, player, kind.day_of(puzzle_id), kind)
        if is_sealed(install, kind):
            await attempts.save(tx, who.user_id, attempt)
            return LockBoard(attempt, now, News.OPENED_INSTEAD)
    return await _apply(install, tx, who, player, attempt, lambda a, at: a.guess(text, at))


async def look(install: Install, who: Caller, puzzle_id: int) -> Attempt:
    async with install.db.read() as tx:
        return await _require_helped(tx, who, puzzle_id)


async def finished(install: Install, who: Caller, puzzle_id: int) -> Attempt:
    if not (attempt := await look(install, who, puzzle_id)).over:
        raise Refusal(LockFault.NOT_SOLVED)
    return attempt


async def solved(install: Install, who: Caller, puzzle_id: int) -> LockBoard:
    """What a share would show."""
    async with install.db.read() as tx:
        player, attempt = (
            await players.load(tx, who.user_id),
            await _require_helped(tx, who, puzzle_id),
        )
        return await to_share(tx, player, attempt, install.now())


async def share(install: Install, who: Caller, puzzle_id: int, *, undo: bool = False) -> LockBoard:
    """Uses up the one share of a solve; `undo` hands it back, if Discord refused the message."""
    async with install.db.write() as tx:
        player, attempt = await arrive(install, tx, who), await _require(tx, who, puzzle_id)
        if attempt.shared and not undo:
            raise Refusal(LockFault.SHARED_ALREADY)
        attempt = replace(attempt, shared=not undo)
        await attempts.save(tx, who.user_id, attempt)
        return await to_share(tx, player, attempt, install.now())


async def _require(tx: Transaction, who: Caller, puzzle_id: int) -> Attempt:
    if attempt := await attempts.find(tx, who.user_id, puzzle_id):
        return attempt
    raise Refusal(LockFault.NO_BOARD)


async def _require_helped(tx: Transaction, who: Caller, puzzle_id: int) -> Attempt:
    if not (attempt := await _require(tx, who, puzzle_id)).kind.gives_help:
        raise Refusal(RushFault.NO_HELP)
    return attempt


async def _open(
    install: Install, tx: Transaction, who: Caller, player: Player, day: Day | None, kind: LockKind
) -> LockBoard:
    now, news, user_id = install.now(), News.NONE, player.user_id
    todays = today(now, player.zone)
    wanted = todays if day is None else day
    attempt = await attempts.find(tx, user_id, kind.id_of(wanted))
    is_free = day is None and (attempt is None or attempt.over)
    if is_free and (earlier := await attempts.unfinished(tx, user_id, todays, now, kind)):
        attempt, news = earlier, News.UNFINISHED
    attempt = replace(attempt or await _begin(install, tx, player, wanted, kind), viewed_at=now)
    await attempts.save(tx, user_id, attempt)
    return replace(await board_of(tx, who, player, attempt, now), news=news, today=todays)


async def _begin(
    install: Install, tx: Transaction, player: Player, day: Day, kind: LockKind
) -> Attempt:
    puzzle = await puzzle_of(install, tx, day, kind)
    attempt = fresh(kind.id_of(day), puzzle, kind, now := install.now())
    if day not in live_days(now):
        return attempt
    attempt = replace(attempt, timed=is_sealed(install, kind))
    if await erasure.had_attempt(tx, install.digest("attempt", attempt.puzzle_id, player.user_id)):
        return replace(attempt, replay=True)
    midnight = end_of(day, player.zone)
    if now >= midnight:
        return attempt
    if kind.has_a_streak:
        await standings.delay_expiry(tx, player.user_id, midnight, until=midnight + EXTRA_HOUR)
    return replace(attempt, due_at=midnight + EXTRA_HOUR)


def is_sealed(install: Install, kind: LockKind) -> bool:
    """A post can show only the daily's clues."""
    return kind is not LockKind.DAILY or install.settings.clues == "sealed"


async def _apply(
    install: Install, tx: Transaction, who: Caller, player: Player, before: Attempt, move: Move
) -> LockBoard:
    if before.kind is LockKind.RUSH:
        return await playing.apply(install, tx, before, move)
    now = install.now()
    if before.over:
        await attempts.save(tx, who.user_id, replace(before, viewed_at=now))
        return await board_of(tx, who, player, before, now)
    after = replace(move(before, now), viewed_at=now)
    await attempts.save(tx, who.user_id, after)
    if result := after.result:
        streak = await ranking.record_solve(tx, player, result, after.kind)
        await membership.doubt_elsewhere(tx, who.user_id, who.guild_id, now)
        return await board_of(tx, who, player, after, now, streak)
    if after.over:
        return await board_of(tx, who, player, after, now)
    return LockBoard(after, now, News.WRONG_TRY if after.tries != before.tries else News.NONE)
