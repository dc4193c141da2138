"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("privacy.export")
def export() -> None: ...


@control("privacy.delete")
def delete() -> None: ...


@control("privacy.decide")
def decide(sure: bool) -> None: ...
