"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("rated.next")
def next_lock() -> None: ...


@control("rated.replay")
def replay() -> None: ...
