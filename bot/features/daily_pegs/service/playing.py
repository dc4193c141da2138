"""Opening a date's Code Breaker, and making moves on it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, Span, end_of, live_days, today
from bot.core.refusal import Refusal
from bot.core.scoring import Scored
from bot.core.themes import Theme
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import erasure, players
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.service.games import check_day, dated_games
from bot.features.daily.service.opening import is_post_over
from bot.features.daily.service.results import record_solve
from bot.features.daily_pegs import store
from bot.features.daily_pegs.rules.attempt import PegsAttempt, PegsFault
from bot.features.daily_pegs.rules.board import PegsBoard, PegsNews
from bot.features.daily_pegs.rules.positions import copies_board, disguised, start_from
from bot.features.daily_pegs.service import grading
from bot.features.leaderboards.service.leaderboards import place_on
from bot.features.locks.service.locks import writing
from bot.features.locks.service.modes import PlayerWrite
from bot.features.pegs.rules.review import Review

PegsMove = Callable[[PegsAttempt, Instant], PegsAttempt]


def erased_digest(app: App, user_id: int, day: Day) -> str:
    """The keyed hash that outlasts a deleted attempt, so that deleting gives no second try."""
    return app.digest("pegs attempt", day, user_id)


async def open_board(
    app: App, who: Caller, day: Day | None, *, on_a_post: bool = False
) -> PegsBoard:
    """Opens this date's board, or else today's, unless an earlier one is open and still counts."""
    return await writing(app, who, lambda write: _open(write, day, on_a_post=on_a_post))


async def _open(write: PlayerWrite, day: Day | None, *, on_a_post: bool) -> PegsBoard:
    _, tx, who, player, now = write
    their_today, news = today(now, player.zone), None
    if day and on_a_post and await is_post_over(write, day):
        day, news = None, PegsNews.POST_IS_OVER
    wanted = their_today if day is None else day
    check_day(wanted, now)
    attempt = await store.find(tx, who.user_id, wanted)
    if day is None and (attempt is None or attempt.over):
        earlier = [e for e in await ranked_now(tx, who.user_id, now) if e.day < their_today]
        attempt, news = (earlier[0], PegsNews.UNFINISHED) if earlier else (attempt, news)
    attempt = replace(attempt or await _new_attempt(write, wanted), viewed_at=now)
    await store.save(tx, who.user_id, attempt)
    return PegsBoard(attempt, now, news)


async def _new_attempt(write: PlayerWrite, day: Day) -> PegsAttempt:
    app, tx, who, player, now = write
    start = start_from(app.digest("pegs", day))
    secret, opening = disguised(start, app.digest("pegs disguise", day, who.user_id))
    replay = await erasure.had_attempt(tx, erased_digest(app, who.user_id, day))
    attempt = PegsAttempt(day, secret, (opening,), opened_at=now, viewed_at=now, replay=replay)
    return attempt.with_deadline(end_of(day, player.zone))


async def play(app: App, who: Caller, day: Day, move: PegsMove) -> PegsBoard:
    return await writing(app, who, lambda write: make_move(write, day, move))


async def make_move(write: PlayerWrite, day: Day, move: PegsMove) -> PegsBoard:
    """Makes and stores a move. On a board that is over, it changes nothing."""
    _, tx, who, _, now = write
    before = await _require(tx, who, day)
    after = replace(before if before.over else move(before, now), viewed_at=now)
    await store.save(tx, who.user_id, after)
    if after.over and not before.over:
        await grading.grade_later(tx, now)
        if result := after.result:
            await record_solve(write, result, Dated.PEGS)
    return PegsBoard(after, now)


async def with_result(app: App, who: Caller, board: PegsBoard, *, in_a_crowd: bool) -> PegsBoard:
    """Adds a finished board's grade, rank and next game. Grading would slow a crowd's replies."""
    attempt = board.attempt
    if not in_a_crowd:
        board = replace(board, attempt=await grading.grade_if_quick(app, who.user_id, attempt))
    async with app.db.read() as tx:
        if board.attempt.result and board.attempt.cost is not None:
            rank, absence = await place_on(app, tx, who, Dated.PEGS, attempt.day)
            board = replace(board, rank=rank, absence=absence)
        for kind in (Dated.DAILY, Dated.HARD):
            lock = await dated_games(app)[kind].find(tx, who.user_id, attempt.day)
            if not (lock and lock.over):
                return replace(board, unfinished=kind)
    return board


async def look(app: App, who: Caller, day: Day) -> PegsAttempt:
    async with app.db.read() as tx:
        return await _require(tx, who, day)


async def finished(app: App, who: Caller, day: Day) -> PegsAttempt:
    if not (attempt := await look(app, who, day)).over:
        raise Refusal(PegsFault.NOT_FINISHED)
    return attempt


async def reviewed(app: App, who: Caller, day: Day) -> tuple[Review, Theme]:
    """A finished board's review, and the theme in which its player likes pictures."""
    attempt = await finished(app, who, day)
    if not attempt.reveals_at(app.now()):
        raise Refusal(PegsFault.STILL_LIVE)
    await app.check_help(who.user_id, attempt.rows[:1])  # an old day can start as today's does
    async with app.db.read() as tx:
        player = await players.load(tx, who.user_id)
    return await grading.review_of(app, who.user_id, attempt), player.theme


async def note_shared(app: App, user_id: int, day: Day) -> None:
    async with app.db.write() as tx:
        if attempt := await store.find(tx, user_id, day):  # unless deleted meanwhile
            await store.save(tx, user_id, replace(attempt, shared=True))


async def ranked_now(tx: Transaction, user_id: int, now: Instant) -> list[PegsAttempt]:
    """A player's open attempts that could still be cracked on time, earliest first."""
    live = live_days(now)
    attempts = await store.within(tx, user_id, Span(live.start, live.stop))
    return [attempt for attempt in attempts if attempt.is_ranked_at(now)]


async def check_help(app: App, user_id: int, rows: Sequence[Scored]) -> None:
    """Keeps `/solve`, the coach and reviews from a position on which this player is ranked."""
    async with app.db.read() as tx:
        ranked = await ranked_now(tx, user_id, app.now())
    if any(copies_board(rows, each.rows) for each in ranked):
        raise Refusal(PegsFault.OWN_POSITION)


async def _require(tx: Transaction, who: Caller, day: Day) -> PegsAttempt:
    if attempt := await store.find(tx, who.user_id, day):
        return attempt
    raise Refusal(PegsFault.NO_BOARD)
