"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("rush.cancel")
def cancel(rush_id: int = 0) -> None: ...


@control("rush.decide_cancel")
def decide_cancel(rush_id: int, sure: bool) -> None: ...


@control("rush.back")
def back(rush_id: int) -> None: ...


@control("rush.ask_to_end")
def ask_to_end(rush_id: int) -> None: ...


@control("rush.end")
def end(rush_id: int) -> None: ...


@control("rush.skip")
def skip(puzzle_id: int) -> None: ...


@control("rush.run")
def my_run(rush_id: int, page: int = 0) -> None: ...


@control("rush.walkthrough")
def walkthrough(rush_id: int) -> None: ...


@control("rush.join")
def join(rush_id: int) -> None: ...


@control("rush.play")
def play(rush_id: int) -> None: ...


@control("rush.leave")
def leave(rush_id: int) -> None: ...


@control("rush.again")
def again(rush_id: int) -> None: ...
