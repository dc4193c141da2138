"""Saying no, as data. `bot.app.refusals` has the words for each reason."""

from enum import Enum


class Refusal(Exception):
    """A request that the rules turn down. It changes nothing and costs the player nothing."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
