"""The moves on a lock, whatever its mode."""

from collections.abc import Awaitable, Callable
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from bot.app.context import App
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db.database import Outcome, Transaction
from bot.features.accounts.rules.players import Caller, Player
from bot.features.accounts.service.arrival import arrive
from bot.features.locks.rules.attempt import Attempt, LockFault
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.service.modes import LockMove, PlayerWrite, mode_of
from bot.features.locks.store import attempts

Board = TypeVar("Board", bound=LockBoard)


async def writing(
    app: App, who: Caller, work: Callable[[PlayerWrite], Awaitable[Outcome]]
) -> Outcome:
    """Notes that the player is playing here, and does `work` in the same write of their own."""

    async def after_arriving(tx: Transaction) -> Outcome:
        return await work(PlayerWrite(app, tx, who, await arrive(app, tx, who), app.now()))

    return await app.db.write_for(who.user_id, after_arriving)


async def board_from(
    app: App, who: Caller, work: Callable[[PlayerWrite], Awaitable[LockBoard]]
) -> LockBoard:
    """As `writing`, for work that gives a board, which is then completed for showing."""

    async def with_player(write: PlayerWrite) -> tuple[Player, LockBoard]:
        return write.player, await work(write)

    return await for_showing(app, who, *await writing(app, who, with_player))


async def for_showing(app: App, who: Caller, player: Player, board: LockBoard) -> LockBoard:
    """Completes a board for showing. Call it once the write has committed."""
    board, attempt = with_keys(app, who, player, board), board.attempt
    if attempt.puzzle.twist and not (attempt.tries or attempt.hints):
        async with app.db.read() as tx:
            is_new = await attempts.is_first_of_its_variety(tx, who.user_id, attempt)
        board = replace(board, twist_is_new=is_new)
    return await mode_of(app, board.attempt).after_write(app, who, board)


def with_keys(app: App, who: Caller, player: Player, board: Board) -> Board:
    """Adds what the board's keys need: which of them this player gets, and the dial's seal."""
    seal = _seal(app, who, board.attempt)
    return replace(board, wheels=player.wheels, for_a_beginner=player.is_beginner, seal=seal)


async def play(app: App, who: Caller, puzzle_id: int, move: LockMove) -> LockBoard:
    """Makes and stores any move. On a lock that is over, it only shows the result again."""

    async def make(write: PlayerWrite) -> LockBoard:
        attempt = await _require(write.tx, who, puzzle_id)
        return await mode_of(app, attempt).move(write, attempt, move)

    return await board_from(app, who, make)


async def play_as_shown(
    app: App, who: Caller, puzzle_id: int, is_shown: Callable[[Attempt], bool], move: LockMove
) -> LockBoard:
    """Makes a move only if `is_shown` finds that the pressed message is up to date.

    Otherwise it only redraws, so that an old message cannot waste a try or a hint.
    """
    is_stale = False

    def checked(attempt: Attempt, now: Instant) -> Attempt:
        nonlocal is_stale
        is_stale = not is_shown(attempt)
        return attempt if is_stale else move(attempt, now)

    board = await play(app, who, puzzle_id, checked)
    return replace(board, news=News.STALE) if is_stale else board


async def unlock(app: App, who: Caller, puzzle_id: int, seal: str) -> LockBoard:
    def is_shown(attempt: Attempt) -> bool:
        return seal == _seal(app, who, attempt)

    return await play_as_shown(app, who, puzzle_id, is_shown, Attempt.unlock)


async def guess(app: App, who: Caller, text: str, puzzle_id: int) -> LockBoard:
    return await play(app, who, puzzle_id, lambda attempt, now: attempt.guess(text, now))


async def key(app: App, who: Caller, puzzle_id: int, digit: str, place: int | None) -> LockBoard:
    has_room = True

    def press(attempt: Attempt, _: Instant) -> Attempt:
        nonlocal has_room
        after = attempt.key(digit, place)
        has_room = after != attempt or place is not None
        return after

    board = await play(app, who, puzzle_id, press)
    return board if has_room else replace(board, news=News.NO_ROOM)


async def hint(app: App, who: Caller, puzzle_id: int, presses_shown: int) -> LockBoard:
    """Gives a hint, working it out off the event loop and outside the write lock."""
    before = await attempt_for_help(app, who, puzzle_id)
    is_current = presses_shown == before.hint_presses and not before.over
    step = await app.think(before.next_step) if is_current else None

    def is_shown(attempt: Attempt) -> bool:
        inputs = attrgetter("hints", "notes")
        return is_current and inputs(attempt) == inputs(before)

    board = await play_as_shown(app, who, puzzle_id, is_shown, lambda a, _: a.take_hint(step))
    return replace(board, news=News.HINT) if board.news is News.NONE else board


async def give_up(app: App, who: Caller, puzzle_id: int) -> LockBoard:
    await attempt_for_help(app, who, puzzle_id)
    return await play(app, who, puzzle_id, Attempt.give_up)


async def retry(app: App, who: Caller, puzzle_id: int) -> LockBoard:
    async with app.db.write() as tx:
        await attempts.save(tx, who.user_id, (await _require(tx, who, puzzle_id)).retry())
    return await play(app, who, puzzle_id, lambda attempt, _: attempt)


async def attempt_for_help(app: App, who: Caller, puzzle_id: int) -> Attempt:
    """The caller's attempt, for a hint, a walkthrough or the like. Its mode may refuse that."""
    async with app.db.read() as tx:
        attempt = await _require(tx, who, puzzle_id)
    mode_of(app, attempt).check_help()
    return attempt


async def finished_attempt(app: App, who: Caller, puzzle_id: int) -> Attempt:
    """Like `attempt_for_help`, but refuses until the lock is solved or given up."""
    if not (attempt := await attempt_for_help(app, who, puzzle_id)).over:
        raise Refusal(LockFault.NOT_SOLVED)
    return attempt


async def _require(tx: Transaction, who: Caller, puzzle_id: int) -> Attempt:
    if attempt := await attempts.find(tx, who.user_id, puzzle_id):
        return attempt
    raise Refusal(LockFault.NO_BOARD)


def _seal(app: App, who: Caller, attempt: Attempt) -> str:
    return app.seal(who.user_id, attempt.puzzle_id, attempt.dial)
