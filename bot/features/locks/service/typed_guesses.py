"""Finding the locks that a typed code could be for, and trying it on one."""

from bot.app.context import App
from bot.core.days import start_of, today
from bot.core.refusal import Refusal
from bot.core.time import HOUR, Instant
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.in_hand import JUST_FINISHED
from bot.features.locks.rules.attempt import Attempt, LockFault
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.service import locks
from bot.features.locks.service.modes import LockMode, Turn, mode_of
from bot.features.locks.store import attempts
from bot.parsing.digits import digits_in

IN_HAND_FOR = 3 * HOUR  # or until midnight, or for as long as it could count


async def in_hand(turn: Turn, text: str) -> list[Attempt]:
    """The locks used last, and any that could still be solved on time.

    A finished one is left out, unless it was viewed just now or this is its code again.
    """
    app, tx, who, player, now = turn
    modes = app.extensions(LockMode)
    used = await attempts.viewed_last(
        tx,
        who.user_id,
        {mode.name: mode.keep_finished for mode in modes},
        since=min(start_of(today(now, player.zone), player.zone), now - IN_HAND_FOR),
        lately=now - JUST_FINISHED,
        typed=digits_in(text),
    )
    live = {each for mode in modes for each in mode.live_ids(now)}
    others = live - {attempt.puzzle_id for attempt in used}
    return used + await attempts.still_on_time(tx, who.user_id, list(others), now)


async def try_code(turn: Turn, puzzle_id: int, text: str) -> LockBoard:
    def move(attempt: Attempt, now: Instant) -> Attempt:
        return attempt.guess(text, now)

    if attempt := await attempts.find(turn.tx, turn.who.user_id, puzzle_id):
        return await mode_of(turn.app, attempt).move(turn, attempt, move)
    for mode in turn.app.extensions(LockMode):
        if board := await mode.guess_unopened(turn, puzzle_id, move):
            return board
    raise Refusal(LockFault.NO_BOARD)


async def guess(app: App, who: Caller, text: str, puzzle_id: int) -> LockBoard:
    async with locks.taking_turn(app, who) as turn:
        board = await try_code(turn, puzzle_id, text)
    return await locks.ready(app, who, turn.player, board)
