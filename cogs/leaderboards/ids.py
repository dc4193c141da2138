"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.features.leaderboards.rules.leaderboards import Leaderboard, Period
from bot.gateway.controls import control


@control("board.pick")
def pick_board(owner: int) -> None: ...


@control("board.period")
def pick_period(owner: int, board: Leaderboard) -> None: ...


@control("board.turn")
def turn(owner: int, board: Leaderboard, period: Period, number: int, day: int = 0) -> None: ...


@control("board.standings")
def standings(board: Leaderboard, day: int) -> None: ...
