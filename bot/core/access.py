"""Reasons to turn down a request before any game is involved."""

from enum import Enum, auto


class Denied(Enum):
    SERVER_ONLY = auto()
    MANAGERS_ONLY = auto()
    OTHER_SERVER = auto()
    UNKNOWN_CONTROL = auto()
    UNKNOWN_COMMAND = auto()
    UNUSABLE_OPTION = auto()
    BOT_NOT_ADDED = auto()
    CANNOT_WRITE_HERE = auto()
    STILL_THINKING = auto()
    TOO_BUSY = auto()
