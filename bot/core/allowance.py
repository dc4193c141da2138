"""Limits how often one player can do something in an hour, such as start a game."""

from collections import Counter

from bot.core.refusal import Denied, Refusal
from bot.core.time import HOUR, Instant

STARTS_PER_HOUR = 300  # each adds rows that are kept
MAKES_PER_HOUR = 30  # each takes the solver up to a second


class Allowance:
    """Counts each player's uses in the current hour of the clock, and forgets earlier hours."""

    def __init__(self, most: int, used_up: Denied) -> None:
        self._most, self._used_up = most, used_up
        self._hour, self._used = 0, Counter[int]()

    def take(self, user_id: int, now: Instant) -> None:
        """Counts one use, or refuses it if the player has reached the limit."""
        if now // HOUR != self._hour:
            self._hour, self._used = now // HOUR, Counter()
        if self._used[user_id] >= self._most:
            raise Refusal(self._used_up, most=self._most, when=(self._hour + 1) * HOUR)
        self._used[user_id] += 1


def for_starts() -> Allowance:
    return Allowance(STARTS_PER_HOUR, Denied.ALLOWANCE_USED_UP)


def for_making() -> Allowance:
    return Allowance(MAKES_PER_HOUR, Denied.MADE_ENOUGH)
