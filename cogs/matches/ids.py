"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


# The picker is the private screen on which a player picks pegs. `secret` is True if they are
# setting a secret, and False if they are making a guess.
@control("match.picker")
def open_picker(match_id: int, secret: bool) -> None: ...


@control("match.pick")
def pick(match_id: int, secret: bool, symbol: int) -> None: ...


@control("match.undo")
def undo(match_id: int, secret: bool) -> None: ...


@control("match.take_out")
def take_out(match_id: int, secret: bool, place: int) -> None: ...


@control("match.copy_last")
def copy_last(match_id: int) -> None: ...


@control("match.suggest")
def suggest(match_id: int) -> None: ...


@control("match.submit")
def submit(match_id: int, secret: bool, seal: str) -> None: ...


@control("match.type")
def open_form(match_id: int, secret: bool, seal: str) -> None: ...


@control("match.typed")
def typed(match_id: int, secret: bool, seal: str) -> None: ...


@control("match.random")
def random_secret(match_id: int, seal: str = "") -> None: ...


@control("match.resign")
def resign(match_id: int) -> None: ...


@control("match.decide_resign")
def decide_resign(match_id: int, sure: bool, is_free: bool) -> None: ...


@control("match.board")
def board(match_id: int) -> None: ...


@control("match.rules")
def rules(match_id: int) -> None: ...


@control("match.again")
def again(match_id: int) -> None: ...


@control("match.instead")
def instead(match_id: int) -> None: ...


@control("match.join")
def join(match_id: int) -> None: ...


@control("match.leave")
def leave(match_id: int) -> None: ...


@control("match.withdraw")
def withdraw(match_id: int) -> None: ...


@control("match.start")
def start(match_id: int) -> None: ...


@control("match.rematch")
def rematch(match_id: int) -> None: ...


@control("match.review")
def review(match_id: int) -> None: ...


@control("match.review_page")
def turn_page(match_id: int, number: int, page: int) -> None: ...
