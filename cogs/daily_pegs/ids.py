"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("pegs.play")
def play(day: int, on_a_post: bool = True) -> None: ...


@control("pegs.pick")
def pick(day: int, symbol: int) -> None: ...


@control("pegs.take_out")
def take_out(day: int, place: int) -> None: ...


@control("pegs.undo")
def undo(day: int) -> None: ...


@control("pegs.copy_last")
def copy_last(day: int) -> None: ...


@control("pegs.submit")
def submit(day: int, seal: str) -> None: ...


@control("pegs.type")
def open_form(day: int, rows: int) -> None: ...


@control("pegs.typed")
def typed(day: int, rows: int) -> None: ...


@control("pegs.review")
def review(day: int, page: int) -> None: ...


@control("pegs.share")
def share(day: int) -> None: ...
