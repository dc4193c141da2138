"""Limits how many games one player can start in an hour, since each adds rows that are kept."""

from collections import Counter

from bot.core.refusal import Denied, Refusal
from bot.core.time import HOUR, Instant

STARTS_PER_HOUR = 300


class Allowance:
    """Counts each player's starts in the current hour of the clock, and forgets earlier hours."""

    def __init__(self) -> None:
        self._hour, self._used = 0, Counter[int]()

    def take(self, user_id: int, now: Instant) -> None:
        """Counts one start, or refuses it if the player has reached the limit."""
        if now // HOUR != self._hour:
            self._hour, self._used = now // HOUR, Counter()
        if self._used[user_id] >= STARTS_PER_HOUR:
            raise Refusal(
                Denied.ALLOWANCE_USED_UP, most=STARTS_PER_HOUR, when=(self._hour + 1) * HOUR
            )
        self._used[user_id] += 1
