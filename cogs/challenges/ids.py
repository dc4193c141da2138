"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("challenge.send")
def send(solved_id: int) -> None: ...


@control("challenge.play")
def play(puzzle_id: int) -> None: ...


@control("made.post")
def post(puzzle_id: int) -> None: ...


@control("made.another")
def another(puzzle_id: int) -> None: ...


@control("made.print")
def print_out(puzzle_id: int) -> None: ...
