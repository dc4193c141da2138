"""`/guess` on locks: finding those that a typed code could be for, and trying it on one."""

from functools import partial

from bot.app.context import App
from bot.core.days import start_of, today
from bot.core.language import Language, titled
from bot.core.refusal import Refusal, refusal_of
from bot.core.time import HOUR, Instant
from bot.features.accounts.service.in_hand import (
    JUST_FINISHED,
    AfterCommit,
    HeldBoard,
    TakesGuesses,
    TypedCode,
)
from bot.features.locks.rules.attempt import Attempt, LockFault
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.typed_code import read_code
from bot.features.locks.service.locks import for_showing
from bot.features.locks.service.modes import LockMode, PlayerWrite, mode_of
from bot.features.locks.store import attempts
from bot.parsing.digits import digits_in

REMEMBERED_FOR = 3 * HOUR  # or until midnight, or for as long as a solve would be on time


class LockGuesses(TakesGuesses):
    name = "lock"

    async def in_hand(self, typed: TypedCode) -> list[HeldBoard]:
        held = await recent_attempts(_write_of(typed), typed.text)
        typed.loaded.update({(self.name, each.puzzle_id): each for each in held})
        return [self._held(typed, each) for each in held]

    async def default_board(self, typed: TypedCode) -> HeldBoard | None:
        for mode in typed.app.extensions(LockMode):
            if attempt := await mode.default_lock(_write_of(typed)):
                return self._held(typed, attempt)
        return None

    async def try_code(self, typed: TypedCode, board_id: int) -> AfterCommit:
        attempt = typed.loaded.get((self.name, board_id))
        attempt = attempt or await attempts.find(typed.tx, typed.who.user_id, board_id)
        board = await _try_code(_write_of(typed), board_id, attempt, typed.text)
        return partial(for_showing, typed.app, typed.who, typed.player, board)

    def _held(self, typed: TypedCode, attempt: Attempt) -> HeldBoard:
        return HeldBoard(
            game=self.name,
            board_id=attempt.puzzle_id,
            label=partial(_label, typed.app, attempt, typed.who.language),
            recency=(attempt.viewed_at, not attempt.over, attempt.opened_at),
            is_open=not attempt.over,
            misfit=refusal_of(read_code, typed.text, attempt.puzzle.length, attempt.puzzle.repeats),
            prefers_digits=True,
            is_answer=attempt.puzzle.code == digits_in(typed.text),
            is_long_over=attempt.over and typed.app.now() - attempt.viewed_at > JUST_FINISHED,
        )


async def recent_attempts(write: PlayerWrite, text: str) -> list[Attempt]:
    """The locks that the player used last, and any that they could still solve on time.

    A finished one is left out, unless it was viewed just now or the text is its code again.
    """
    app, tx, who, player, now = write
    modes = app.extensions(LockMode)
    return await attempts.viewed_last(
        tx,
        who.user_id,
        {mode.name: mode.keep_finished for mode in modes},
        since=min(start_of(today(now, player.zone), player.zone), now - REMEMBERED_FOR),
        lately=now - JUST_FINISHED,
        typed=digits_in(text),
        live=[each for mode in modes for each in mode.live_ids(now)],
        now=now,
    )


async def _try_code(
    write: PlayerWrite, puzzle_id: int, attempt: Attempt | None, text: str
) -> LockBoard:
    def move(attempt: Attempt, now: Instant) -> Attempt:
        return attempt.guess(text, now)

    if attempt:
        return await mode_of(write.app, attempt).move(write, attempt, move)
    for mode in write.app.extensions(LockMode):
        if board := await mode.guess_unopened(write, puzzle_id, move):
            return board
    raise Refusal(LockFault.NO_BOARD)


def _write_of(typed: TypedCode) -> PlayerWrite:
    return PlayerWrite(typed.app, typed.tx, typed.who, typed.player, typed.app.now())


def _label(app: App, attempt: Attempt, say: Language) -> str:
    name = mode_of(app, attempt).title(attempt, say)
    return name if attempt.day else titled(name, f"{attempt.puzzle.clues[0].guess}…", say)
