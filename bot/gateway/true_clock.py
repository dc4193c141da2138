"""Discord's time, whatever this machine's clock says."""

import logging
import time
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
from discord.http import Route

from bot.app.context import wall_clock
from bot.core.logs import clock_fault
from bot.core.time import HOUR, SECOND, Duration, Instant

log = logging.getLogger(__name__)

CLOSE_ENOUGH = 3 * SECOND
A_STEP = SECOND  # a bigger change between two readings is a jump of the clock, not drift
ASK_EVERY = HOUR
PATIENCE = aiohttp.ClientTimeout(total=5)


def _steady() -> Duration:
    return time.monotonic_ns() // 1_000_000


class _Reading(NamedTuple):
    """A time that Discord's clock had passed, and this machine's two clocks on hearing of it."""

    discords: Instant
    wall: Instant
    steady: Duration


class TrueClock:
    """Tells the time: the machine's clock, corrected by how far it is from Discord's.

    A jump of the machine's clock counts as an error until Discord confirms it. The steady
    (monotonic) clock alone would not do, since it stops while a machine is suspended.
    """

    def __init__(self) -> None:
        self.error: Duration = 0  # how far the machine is ahead
        self.is_known = False  # Discord has been heard
        self._lead = wall_clock() - _steady()  # changes only when the wall clock jumps
        self._ask_at = _steady()
        self._reported: Duration = 0
        self._heard = _Reading(0, wall_clock(), _steady())

    def __call__(self) -> Instant:
        wall, steady = wall_clock(), _steady()
        step, self._lead = wall - steady - self._lead, wall - steady
        if abs(step) > A_STEP:
            self.error, self._ask_at = self.error + step, steady
        return wall - self.error

    def witness(self, sent_at: Instant) -> None:
        """Puts the clock forward to an interaction's time. One can come late, but never early."""
        if sent_at > self() + A_STEP:
            self._set_to(sent_at)

    def lateness(self, sent_at: Instant) -> Duration:
        """How long an interaction took to arrive, to within a second.

        The clock tolerates an error as large as Discord's whole deadline, so this counts from the
        last time that Discord stated. Time in which the machine may have been suspended counts too.
        """
        heard, wall, steady = self._heard, wall_clock(), _steady()
        now = heard.discords + max(wall - heard.wall, steady - heard.steady)
        if sent_at > now:
            self._heard = _Reading(sent_at, wall, steady)
        return max(0, now - sent_at)

    async def verify(self) -> None:
        """Asks Discord the time, if that is due."""
        self()  # notices any jump
        if (asked_at := _steady()) < self._ask_at:
            return
        lead = self._lead
        try:
            async with aiohttp.request("GET", f"{Route.BASE}/gateway", timeout=PATIENCE) as answer:
                date = answer.headers.get("Date")
        except (aiohttp.ClientError, TimeoutError):
            self._ask_at = _steady() + 2 * SECOND
            return
        self()
        if abs(self._lead - lead) > A_STEP or _steady() - asked_at > CLOSE_ENOUGH:
            return  # the clock jumped or the answer was slow, so ask again
        self.is_known, self._ask_at = True, _steady() + ASK_EVERY
        # The header is in whole seconds, rounded down. Without it, the machine is trusted.
        passed = int(parsedate_to_datetime(date).timestamp()) * SECOND if date else 0
        self._heard = _Reading(passed, wall_clock(), _steady())
        self._set_to(passed + 500 if date else wall_clock())

    def _set_to(self, discords: Instant) -> None:
        error = wall_clock() - discords
        if abs(error) <= CLOSE_ENOUGH:
            self.error = 0
        elif abs(error - self.error) > A_STEP:
            self.error = error
        if abs(self.error - self._reported) > CLOSE_ENOUGH:
            self._reported = self.error
            log.warning(clock_fault(self.error) or "This machine's clock is right again.")
