"""Seventy players start solo rushes together and hurry through them, and `/solve` is used."""

import asyncio
import time
from statistics import median

from benchmarks import rig
from benchmarks.bystander import Bystander
from benchmarks.ratios import compare, show
from benchmarks.rig import require, showing
from bot.core.jobs import JobKind
from bot.features.rush.rules.event import MINUTES
from tests.loopback import button, until

SOLOS = 70
SOLVES = 8  # each, which in the shortest rush reaches the expert locks
EVERY_S = 10  # as fast as they could skip
PASTES = 200
STRANGER, SOLVER = 1000, 1001
PASTE = "123 3 0\n124 2 0\n456 0 0"  # no lock of the bot's own has such a first clue
CODE = "SELECT code FROM runs JOIN puzzles USING (puzzle_id) WHERE user_id = ?"


async def measure(scale):
    size = min(SOLOS, scale.times(10 * SOLOS))
    longest, shortest = scale.users(size), scale.users(size, skip=size)
    async with scale.bot(scale.discord()) as ours:
        discord = ours.discord
        await ours.post()
        await _solve_ms(discord, 1)  # which makes the live dates' locks
        quiet_solve = await _solve_ms(discord, scale.times(PASTES))
        quiet_card = await _card_ms(discord, discord.general[2])
        bystander = Bystander.at_the_daily(discord, STRANGER, where=discord.general[1])
        await bystander.rest(scale)

        starting = _start(discord, longest, MINUTES[-1])
        await bystander.amid(f"{size} start the longest, within a second", starting)
        making = asyncio.ensure_future(bystander.amid("Their locks are made", _stocked(ours)))
        card = await _card_ms(discord, discord.general[2])
        await making
        compare("Another rush's card, ms", card, "when quiet", quiet_card, at_most=10)
        await _start(discord, shortest, MINUTES[0])
        playing = _play(ours, shortest, scale.times(SOLVES), EVERY_S * min(1, scale.effort))
        await bystander.amid(f"{size} more play the shortest", playing)
        await _stocked(ours)
        show("Locks made", ours.stored("SELECT COUNT(*) FROM rush_locks"))

        solve = await _solve_ms(discord, scale.times(PASTES))
        compare("/solve, median ms", solve, "with no rush", quiet_solve, at_most=1.5)
        await bystander.amid("/solve, again and again", _solve_ms(discord, scale.times(PASTES)))


async def _start(discord, users, minutes):
    async def start(place, user):
        await asyncio.sleep(place / len(users))
        showing(await discord.slash("rush", user=user, solo=True, minutes=minutes), "Lock 1")

    await asyncio.gather(*(start(*each) for each in enumerate(users)))


async def _stocked(ours):
    ordered = "SELECT COUNT(*) FROM jobs WHERE kind = ?"
    await until(lambda: not ours.stored(ordered, JobKind.RUSH_LOCKS), 600)


async def _play(ours, users, solves, every_s):
    async def play(place, user):
        await asyncio.sleep(every_s * place / len(users))
        for _ in range(solves):
            code = ours.stored(CODE, user)
            showing(await ours.discord.slash("guess", user=user, code=code), "Solved")
            await asyncio.sleep(every_s)

    await asyncio.gather(*(play(*each) for each in enumerate(users)))


async def _card_ms(discord, where):
    """From calling a rush off until its card says so, which is the work of its job."""
    card = (await discord.slash("rush", where=where, starts="in 1 day")).message
    question = (await discord.click(card, "Cancel")).message
    start = time.perf_counter()
    await discord.click(question, "Cancel it")
    await until(lambda: not button(card, "Join"), 150)
    return 1000 * (time.perf_counter() - start)


async def _solve_ms(discord, times):
    waits = []
    for _ in range(times):
        reply = await discord.submit(await discord.slash("solve", user=SOLVER), PASTE)
        require("🔓" in reply.text, reply.text)
        waits.append(1000 * reply.shown_s)
    return median(waits)


if __name__ == "__main__":
    rig.main()
