"""A player who minds their own business, and how long someone else's work keeps them waiting."""

import asyncio
import time
from statistics import median

from benchmarks.ratios import show
from benchmarks.rig import percentile_ms, showing

TIMES = 10  # their quiet median, which their slowest wait should stay within
PAUSE_S = 0.02
QUIET_TURNS = 200
WARM_UP_TURNS = 3


class Bystander:
    """Takes a `turn` over and over: one interaction, whose reply must show `words`."""

    def __init__(self, name, turn, words):
        self._name, self._turn, self._words = name, turn, words
        self._quiet_s = None

    @classmethod
    def at_the_daily(cls, discord, user, **where):
        """Opening a board is a write, so it waits for the database as well as the event loop."""
        return cls("/daily", lambda: discord.slash("daily", user=user, **where), "all different")

    async def rest(self, scale):
        """Takes the quiet figure, so nothing else may be going on."""
        turns = WARM_UP_TURNS + scale.times(QUIET_TURNS)
        waits = [(await self._wait())[0] for _ in range(turns)][WARM_UP_TURNS:]
        self._quiet_s = median(waits)
        show(f"A bystander's {self._name}, quiet median, ms", 1000 * self._quiet_s, digits=1)
        show("  the slowest, as a multiple of that", max(waits) / self._quiet_s, digits=1)

    async def amid(self, name, work):
        """Takes turns until `work` is done, reports how they went, and gives its result."""
        start, task = time.perf_counter(), asyncio.ensure_future(work)
        turns = [await self._wait()]
        while not task.done():
            turns.append(await self._wait())
        result, (waits, missed) = task.result(), zip(*turns, strict=True)
        slowest = max(waits)
        show(f"{name}, seconds", time.perf_counter() - start, digits=1)
        show(
            f"  {self._name} meanwhile, median of {len(waits):,}, ms",
            1000 * median(waits),
            digits=1,
        )
        show("  p99, ms", percentile_ms(waits, 99), digits=1)
        show(
            f"  the slowest, {1000 * slowest:,.1f} ms, times the quiet median",
            slowest / self._quiet_s,
            digits=1,
            at_most=TIMES,
        )
        show("  missed the deadline", sum(missed), at_most=0)
        return result

    async def _wait(self):
        """The seconds until the answer itself, however it was deferred, and whether it was lost."""
        await asyncio.sleep(PAUSE_S)
        start = time.perf_counter()
        reply = await self._turn()
        waited = time.perf_counter() - start
        if reply.acknowledged_s is None:
            return waited, True
        showing(reply, self._words)
        return waited, False
