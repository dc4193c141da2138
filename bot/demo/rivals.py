"""Simulated players, who race in any rush that the visitor starts."""

import asyncio
from contextlib import suppress
from random import Random

from bot.app.context import App
from bot.core.refusal import Refusal
from bot.core.time import SECOND
from bot.demo.cast import SLOWER
from bot.features.accounts.rules.players import Caller
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.service import locks
from bot.features.rush.service import hosting, playing

SECONDS = {"Lynx (simulated)": 18, "Stoat (simulated)": 27, "Vole (simulated)": 40}  # an easy lock


class Rivals:
    def __init__(self, app: App, callers: list[Caller], channel_ids: list[int]) -> None:
        self._app, self._callers, self._channel_ids = app, callers, channel_ids

    async def keep_playing(self) -> None:
        while True:
            await asyncio.sleep(2)
            await self.play()

    async def play(self) -> None:
        """Has each rival solve their current lock, if they have had it long enough."""
        for channel_id in self._channel_ids:
            if rush := await hosting.next_in(self._app, channel_id):
                for who in self._callers:
                    with suppress(Refusal):  # it has just ended
                        await self._take_turn(who, rush.rush_id)

    async def _take_turn(self, who: Caller, rush_id: int) -> None:
        board = await playing.enter(self._app, who, rush_id)
        if board and _is_ready(who, board):
            await locks.guess(self._app, who, board.attempt.puzzle.code, board.attempt.puzzle_id)


def _is_ready(who: Caller, board: LockBoard) -> bool:
    attempt = board.attempt
    luck = Random(attempt.puzzle_id).uniform(0.7, 1.4)
    needed = SECONDS[who.name] * SLOWER[attempt.puzzle.tier] * luck * SECOND
    return not attempt.over and board.now - attempt.opened_at >= needed
