"""The daily Code Breakers that `/guess` can go to."""

from functools import partial

from bot.core.days import start_of, today
from bot.core.refusal import refusal_of
from bot.core.time import DAY, Instant
from bot.features.accounts.service.in_hand import (
    JUST_FINISHED,
    AfterCommit,
    HeldBoard,
    TakesGuesses,
    TypedCode,
)
from bot.features.daily.rules.dated_locks import Dated, title_of
from bot.features.daily_pegs import store
from bot.features.daily_pegs.rules.attempt import PegsAttempt
from bot.features.daily_pegs.rules.board import PegsBoard
from bot.features.daily_pegs.service.playing import make_move
from bot.features.locks.guesses import REMEMBERED_FOR
from bot.features.locks.service.modes import PlayerWrite
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import CLASSIC

_LONGEST_ON_TIME = 3 * DAY  # from the first moment that a date can be opened


class PegsGuesses(TakesGuesses):
    name = "pegs"

    async def in_hand(self, typed: TypedCode) -> list[HeldBoard]:
        """Boards are kept in hand for as long as locks are."""
        now, zone = typed.app.now(), typed.player.zone

        def is_in_hand(attempt: PegsAttempt) -> bool:
            if attempt.over:
                return attempt.viewed_at >= now - JUST_FINISHED
            since = min(start_of(today(now, zone), zone), now - REMEMBERED_FOR)
            return attempt.viewed_at >= since or attempt.on_time_at(now)

        viewed = await store.viewed_since(typed.tx, typed.who.user_id, now - _LONGEST_ON_TIME)
        return [self._held(typed, attempt) for attempt in viewed if is_in_hand(attempt)]

    async def try_code(self, typed: TypedCode, board_id: int) -> AfterCommit:
        def move(attempt: PegsAttempt, now: Instant) -> PegsAttempt:
            return attempt.guess(read_code(typed.text, CLASSIC, typed.who.language), now)

        write = PlayerWrite(typed.app, typed.tx, typed.who, typed.player, typed.app.now())
        board = await make_move(write, board_id, move)

        async def after_commit() -> PegsBoard:
            return board

        return after_commit

    def _held(self, typed: TypedCode, attempt: PegsAttempt) -> HeldBoard:
        say = typed.who.language
        misfit = refusal_of(read_code, typed.text, CLASSIC, say)
        # Not the secret, or a player who is out of guesses could go on testing codes.
        is_last_guess = not misfit and read_code(typed.text, CLASSIC, say) == attempt.guesses[-1]
        return HeldBoard(
            game=self.name,
            board_id=attempt.day,
            label=partial(title_of, Dated.PEGS, attempt.day, say),
            recency=(attempt.viewed_at, not attempt.over),
            is_open=not attempt.over,
            misfit=misfit,
            is_answer=attempt.over and is_last_guess,
        )
