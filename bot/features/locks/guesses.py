"""The locks that `/guess` can go to."""

from functools import partial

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
from bot.features.locks.service import lock_moves
from bot.features.locks.service.lock_boards import ready
from bot.features.locks.text.board import title
from bot.parsing.digits import digits_in


class LockGuesses(TakesGuesses):
    name = "lock"

    async def in_hand(self, typed: TypedCode) -> list[HeldBoard]:
        attempts = await lock_moves.in_hand(typed.tx, typed.player, typed.text, typed.app.now())
        return [self._held(typed, attempt) for attempt in attempts]

    async def default_board(self, typed: TypedCode) -> HeldBoard:
        app = typed.app
        return self._held(typed, await lock_moves.todays(app, typed.tx, typed.player, app.now()))

    async def try_code(self, typed: TypedCode, board_id: int) -> AfterCommit:
        app, who, player = typed.app, typed.who, typed.player
        board = await lock_moves.try_code(app, typed.tx, who, player, board_id, typed.text)
        return partial(ready, app, who, player, board)

    def _held(self, typed: TypedCode, attempt: Attempt) -> HeldBoard:
        return HeldBoard(
            game=self.name,
            board_id=attempt.puzzle_id,
            label=partial(_label, attempt, typed.who.language),
            recency=(attempt.viewed_at, not attempt.over, attempt.opened_at),
            is_open=not attempt.over,
            misfit=refusal_of(read_code, typed.text, attempt.puzzle.length),
            prefers_digits=True,
            is_answer=attempt.puzzle.code == digits_in(typed.text),
            is_long_over=attempt.over and typed.app.now() - attempt.viewed_at > JUST_FINISHED,
        )


def _label(attempt: Attempt, say: Language) -> str:
    name = title(attempt, say)
    return name if attempt.day else titled(name, f"{attempt.puzzle.clues[0].guess}…", say)
