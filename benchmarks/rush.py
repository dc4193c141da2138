"""A crowd races through a rush."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random

from benchmarks import rig
from benchmarks.ratios import show
from benchmarks.rig import percentile_ms, require
from bot.features.rush.rules.ladder import tiers
from tests.loopback import button, until
from tests.loopback.reply import DEADLINE_S

EVERY_S = 20
SOLVES = 8  # each, which fills the shortest rush
CODE = """SELECT code FROM runs JOIN puzzles USING (puzzle_id) JOIN rushes USING (rush_id)
          WHERE user_id = ? AND state = 'running'"""


async def measure(scale):
    size, solves = scale.times(1000), scale.times(SOLVES)
    async with scale.bot(scale.discord()) as ours:
        with closing(sqlite3.connect(ours.database, timeout=30)) as db:
            await ours.post()
            race = Race(ours.discord, db)
            # One at a time, with the same pause before each, in a rush of their own.
            alone = []
            await race.begin()
            for user in scale.users(scale.times(25), skip=size):
                alone += await race.play(user, solves, start_s=0, every_s=0.1)
            await race.end()

            sent = set()  # one of them is removed at the end
            ours.discord.messages.watchers.append(lambda message, _: sent.add(message["id"]))
            await race.begin()
            every_s, dice = EVERY_S * min(1, scale.effort), Random(0)
            runs = (
                race.play(user, solves, start_s=dice.uniform(0, 5), every_s=every_s)
                for user in scale.users(size)
            )
            cpu_s = ours.cpu_s()
            crowd = [wait for run in await asyncio.gather(*runs) for wait in run]
            cpu_s = ours.cpu_s() - cpu_s
            await race.end()

    lone_ms, crowd_ms = percentile_ms(alone, 99), percentile_ms(crowd, 99)
    show(f"{size:,} racers: missed the deadline", sum(s >= DEADLINE_S for s in crowd), at_most=0)
    show("A lone racer, p99, ms", lone_ms, digits=1)
    show("In the crowd, median, ms", percentile_ms(crowd, 50), digits=1)
    show("In the crowd, p99, ms", crowd_ms, digits=1)
    show("  as a multiple of the lone racer's", crowd_ms / lone_ms, digits=1, at_most=5)
    show("  CPU ms for each Play or solve", 1000 * cpu_s / len(crowd), digits=2)
    show("Messages in the channel", len(sent), at_most=3)


class Race:
    def __init__(self, discord, db):
        self._discord, self._db = discord, db

    async def begin(self):
        self._card = (await self._discord.slash("rush", minutes=3)).message
        made = "SELECT COUNT(*) FROM rush_locks JOIN rushes USING (rush_id) WHERE state = 'waiting'"
        await until(lambda: self._db.execute(made).fetchone()[0] == len(tiers(3)), 60)
        self._skip(60)
        await until(lambda: button(self._card, "Play"), 60)

    async def end(self):
        self._skip(180)
        await until(lambda: not button(self._card, "Play"), 60)

    async def play(self, user, solves, start_s, every_s):
        """Gives the seconds that each answer took."""
        await asyncio.sleep(start_s)
        started = time.monotonic()
        replies = [await self._discord.click(self._card, "Play", user)]
        for number in range(1, solves + 1):
            # By their own clock, or those who were once answered together would stay a bunch.
            await asyncio.sleep(started + number * every_s - time.monotonic())
            [code] = self._db.execute(CODE, [user]).fetchone()
            replies.append(await self._discord.slash("guess", user=user, code=code))
        require("Solved" in replies[-1].text, replies[-1].text)
        return [reply.acknowledged_s or DEADLINE_S for reply in replies]

    def _skip(self, seconds):
        """As if the bot had been up throughout."""
        with self._db:
            self._db.execute("UPDATE heartbeats SET seen_at = seen_at + ?", [seconds * 1000])
            self._discord.clock.jump(seconds=seconds)


if __name__ == "__main__":
    rig.main()
