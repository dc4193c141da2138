"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("guess.lock")
def on_lock(puzzle_id: int) -> None: ...


@control("guess.match")
def on_match(match_id: int) -> None: ...
