"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.features.leaderboards.rules.leaderboards import Period
from bot.gateway.controls import control


@control("board.pick")
def pick_leaderboard(owner: int) -> None: ...


@control("board.period")
def pick_period(owner: int, leaderboard: str) -> None: ...


@control("board.turn")
def turn(owner: int, leaderboard: str, period: Period, number: int, day: int = 0) -> None: ...


@control("board.standings")
def standings(leaderboard: str, day: int) -> None: ...
