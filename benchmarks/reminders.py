"""Everyone's reminder falls due at once, and meanwhile people join a race."""

import asyncio
import sqlite3
import time
from contextlib import closing
from statistics import median

from benchmarks import rig
from benchmarks.ratios import show
from benchmarks.rig import require
from bot.core.jobs import JobKind
from tests.loopback import text_of, until

REMINDERS = 50_000  # or every player who is not joining
JOINS = 15


async def measure(scale):
    joins = min(JOINS, scale.times(10 * JOINS))
    joiners = scale.users(2 * joins + 2)
    users = scale.users(min(scale.times(REMINDERS), scale.players - len(joiners)), len(joiners))
    discord = scale.discord()
    limit = discord.global_limit
    limit.enforced = True
    floor_s = len(users) / limit.per_second
    async with scale.bot(discord) as ours:
        await ours.post()
        quiet = await _joins(discord, joiners[::2])
        dms, arrivals = {discord.dm(user) for user in users}, []

        def note(message, _):
            if message["channel_id"] in dms:
                arrivals.append(time.perf_counter())

        discord.messages.watchers.append(note)
        cpu_before = ours.cpu_s()
        await asyncio.to_thread(_fall_due, ours.database, [(discord.dm(u), u) for u in users])
        await until(lambda: arrivals, within_s=30)
        busy = await _joins(discord, joiners[1::2])
        await until(lambda: len(arrivals) >= len(users), within_s=30 + 5 * floor_s)
        require(all(len(discord.public(dm)) == 1 for dm in dms), "a reminder came twice")

        drained_s = arrivals[-1] - arrivals[0]
        show(f"Seconds from the first of {len(users):,} reminders to the last", drained_s, digits=1)
        times = drained_s / floor_s
        show(f"As a multiple of the floor, {floor_s:g} s", times, digits=2, at_most=1.25)
        show("Global 429s", limit.exceeded, at_most=0)
        show("A Join shows in its lobby, median ms", 1000 * quiet, digits=1)
        show("Amid the reminders, as a multiple of that", busy / quiet, digits=1, at_most=3)
        show("CPU ms a reminder", 1000 * (ours.cpu_s() - cpu_before) / len(users), digits=1)


def _fall_due(database, channels_and_users):
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        db.executemany(
            "UPDATE players SET reminder_hour = 0, dm_channel_id = ? WHERE user_id = ?",
            channels_and_users,
        )
        db.execute(
            """INSERT INTO jobs (kind, subject, due_at)
               SELECT ?, user_id, 0 FROM players WHERE reminder_hour = 0""",
            (JobKind.REMINDER,),
        )


async def _joins(discord, users):
    """The median seconds from a press until everyone sees it."""
    host, *guests = users
    card = (await discord.slash("round", user=host)).message
    [lobby] = await until(lambda: discord.public(card["id"]))  # in its thread
    redrawn, waits = asyncio.Event(), []
    discord.messages.watchers.append(lambda shown, _: shown is lobby and redrawn.set())
    for guest in guests:
        await asyncio.sleep(0.3)
        redrawn.clear()
        before, start = text_of(lobby), time.perf_counter()
        await discord.click(lobby, "Join", guest)
        await asyncio.wait_for(redrawn.wait(), 60)
        waits.append(time.perf_counter() - start)
        require(text_of(lobby) != before, "a Join did not show")
    return median(waits)


if __name__ == "__main__":
    rig.main()
