"""The locks that `/guess` can go to."""

from functools import partial

from bot.app.context import App
from bot.core.language import Language, titled
from bot.core.refusal import refusal_of
from bot.features.accounts.service.in_hand import (
    JUST_FINISHED,
    AfterCommit,
    HeldBoard,
    TakesGuesses,
    TypedCode,
)
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.typed_code import read_code
from bot.features.locks.service import typed_guesses
from bot.features.locks.service.locks import ready
from bot.features.locks.service.modes import LockMode, Turn, mode_of
from bot.parsing.digits import digits_in


class LockGuesses(TakesGuesses):
    name = "lock"

    async def in_hand(self, typed: TypedCode) -> list[HeldBoard]:
        attempts = await typed_guesses.in_hand(_turn(typed), typed.text)
        return [self._held(typed, attempt) for attempt in attempts]

    async def default_board(self, typed: TypedCode) -> HeldBoard | None:
        for mode in typed.app.extensions(LockMode):
            if attempt := await mode.default_lock(_turn(typed)):
                return self._held(typed, attempt)
        return None

    async def try_code(self, typed: TypedCode, board_id: int) -> AfterCommit:
        board = await typed_guesses.try_code(_turn(typed), board_id, typed.text)
        return partial(ready, typed.app, typed.who, typed.player, board)

    def _held(self, typed: TypedCode, attempt: Attempt) -> HeldBoard:
        return HeldBoard(
            game=self.name,
            board_id=attempt.puzzle_id,
            label=partial(_label, typed.app, attempt, typed.who.language),
            recency=(attempt.viewed_at, not attempt.over, attempt.opened_at),
            is_open=not attempt.over,
            misfit=refusal_of(read_code, typed.text, attempt.puzzle.length),
            prefers_digits=True,
            is_answer=attempt.puzzle.code == digits_in(typed.text),
            is_long_over=attempt.over and typed.app.now() - attempt.viewed_at > JUST_FINISHED,
        )


def _turn(typed: TypedCode) -> Turn:
    return Turn(typed.app, typed.tx, typed.who, typed.player, typed.app.now())


def _label(app: App, attempt: Attempt, say: Language) -> str:
    name = mode_of(app, attempt).title(attempt, say)
    return name if attempt.day else titled(name, f"{attempt.puzzle.clues[0].guess}…", say)
