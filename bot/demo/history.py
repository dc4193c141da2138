"""Some weeks of play, made through the real services on a clock of its own.

The bot keeps the true time throughout, so it sees no jump that it would take for an outage.
"""

from dataclasses import replace
from datetime import UTC
from random import Random
from string import digits

from bot.demo.cast import CAST, Character
from bot.rules.days import Day, start_of, today
from bot.rules.lock.puzzle import Tier
from bot.rules.players import Caller
from bot.rules.time import DAY, MINUTE, SECOND
from bot.services import locks
from bot.services.install import Install

DAYS = 28
LONGEST_SITTING = 20 * MINUTE
MOST_WRONG_TRIES = 4
DAYS_OFF = (5, 24)  # days ago: the visitor loses one streak, and a freeze saves the next


class History:
    def __init__(self, install: Install, callers: list[Caller]) -> None:
        self._present = self._now = install.now()
        self._rng = Random(1)
        self._install = replace(install, now=lambda: self._now, rng=self._rng)
        self._players = dict(zip(callers, CAST, strict=True))
        self._visitor = callers[0]

    async def play(self) -> None:
        last = today(self._present, UTC)
        for day in range(max(1, last - DAYS), last + 1):
            await self._play_day(day, days_ago=last - day)

    async def _play_day(self, day: Day, days_ago: int) -> None:
        midnight = start_of(day, UTC)
        latest_start = min(DAY, self._present - midnight) - LONGEST_SITTING
        if latest_start <= 0:
            return
        playing = [who for who in self._players if self._turns_up(who, days_ago)]
        self._rng.shuffle(playing)
        starts = sorted(self._rng.randrange(latest_start) for _ in playing)
        for who, start in zip(playing, starts, strict=True):
            self._now = midnight + start
            await self._solve(who, self._players[who])

    def _turns_up(self, who: Caller, days_ago: int) -> bool:
        if who == self._visitor and days_ago in (0, *DAYS_OFF):
            return False
        return self._rng.random() < self._players[who].turns_up

    async def _solve(self, who: Caller, habits: Character) -> None:
        attempt = (await locks.open_daily(self._install, who)).attempt
        puzzle, rng = attempt.puzzle, self._rng
        wrong: set[str] = set()
        while len(wrong) < MOST_WRONG_TRIES and rng.random() < habits.slips:
            wrong.add("".join(rng.sample(digits, puzzle.length)))
        codes = [*sorted(wrong - {puzzle.code}), puzzle.code]
        seconds = habits.seconds * rng.uniform(0.6, 1.7) * (1 if puzzle.tier is Tier.EASY else 1.8)

        if rng.random() < habits.slips / 2:
            await locks.play(self._install, who, attempt.puzzle_id, lambda a, _: a.hint())
        for code in codes:
            self._now += int(seconds * SECOND / len(codes))
            await locks.guess(self._install, who, code)
