"""How a player's request is turned down. `bot.app.refusals` puts the reason into words."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVarTuple

Arguments = TypeVarTuple("Arguments")


class Refusal(Exception):
    """A request that the rules turn down. It changes nothing and costs the player nothing."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


def refusal_of(act: Callable[[*Arguments], object], *args: *Arguments) -> Refusal | None:
    """Makes a call, and returns the refusal that it raises, or None."""
    try:
        act(*args)
    except Refusal as refusal:
        return refusal.with_traceback(None)  # a traceback keeps the caller's variables alive
    return None


class Denied(Enum):
    """The reasons for a refusal that belong to no feature."""

    SERVER_ONLY = auto()
    MANAGERS_ONLY = auto()
    OTHER_SERVER = auto()
    UNKNOWN_CONTROL = auto()
    UNKNOWN_COMMAND = auto()
    UNUSABLE_OPTION = auto()
    BOT_NOT_ADDED = auto()
    CANNOT_WRITE_HERE = auto()
    ONLY_PRIVATE_HERE = auto()
    ALLOWANCE_USED_UP = auto()
    MADE_ENOUGH = auto()
    STILL_THINKING = auto()
    TOO_BUSY = auto()
