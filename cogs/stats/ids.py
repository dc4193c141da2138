"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("stats.turn")
def turn(user_id: int, in_detail: bool) -> None: ...
