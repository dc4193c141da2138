"""Spreads out the opening of new DMs, which Discord refuses after a quick few dozen."""

from bot.core.time import MINUTE, SECOND, Instant

EVERY = 3 * SECOND
AT_ONCE = 5
AFTER_A_REFUSAL = MINUTE


class Openings:
    def __init__(self) -> None:
        self._paid_off_at: Instant = 0  # when the openings so far would end, at one in `EVERY`
        self._last_booked: Instant = 0

    def take_turn(self, now: Instant) -> Instant:
        """Gives `now` if a DM may be opened, or else a time of its own at which to ask again."""
        free_at = self._paid_off_at - (AT_ONCE - 1) * EVERY
        if now >= free_at:
            self._paid_off_at = max(self._paid_off_at, now) + EVERY
            return now
        self._last_booked = max(self._last_booked + EVERY, free_at)
        return self._last_booked

    def refused(self, now: Instant) -> None:
        self._paid_off_at = now + AFTER_A_REFUSAL + (AT_ONCE - 1) * EVERY
