"""What one player's heavy work costs the others."""

import asyncio
import time
from itertools import count
from statistics import median

from benchmarks import history, rig
from benchmarks.ratios import show
from benchmarks.rig import require, showing
from tests.soak.heavy_work import PRESSES, lose_a_vast_game

HOGS = 3
LOCKS = 10_000
GAMES = 1000


async def measure(scale):
    discord = scale.discord()
    discord.patience_s = 300
    *hogs, veteran = scale.users(HOGS + 1)
    async with scale.bot(discord) as ours:
        await ours.post()
        await _reviews(discord, hogs, scale)
        await _long_record(ours, veteran, scale)


async def _reviews(discord, hogs, scale):
    boards = [await lose_a_vast_game(discord, hog) for hog in hogs[: scale.times(10 * HOGS)]]
    others = count(1000)
    await _quick_work(discord, next(others))  # which builds the tables
    quiet = [await _quick_work(discord, next(others)) for _ in range(scale.times(100))]
    reviews = asyncio.gather(*(discord.click(board, "Review") for board in boards * PRESSES))
    await asyncio.sleep(0.1)
    busy = [await _quick_work(discord, next(others))]
    while not reviews.done():
        busy.append(await _quick_work(discord, next(others)))
    for reply in await reviews:
        showing(reply, "Review")
    for place, name in enumerate(("/practice", "A move against the computer")):
        usual = median(each[place] for each in quiet)
        show(f"{name}, median ms", 1000 * usual, digits=1)
        times = median(each[place] for each in busy) / usual
        show("Amid reviews of 6 by 9, as a multiple of that", times, digits=1, at_most=10)
        times = max(each[place] for each in busy) / usual
        show("The slowest, likewise", times, digits=1, at_most=10)


async def _quick_work(discord, user):
    dm = discord.dm(user)
    practice = await _timed(discord.slash("practice", user=user, tier="easy"), "all different")
    board = (await discord.slash("play", user=user, where=dm)).message
    await discord.click(board, "Random")
    return practice, await _timed(discord.slash("guess", user=user, where=dm, code="RRGG"), "")


async def _timed(interaction, words):
    start = time.perf_counter()
    showing(await interaction, words)
    return time.perf_counter() - start


async def _long_record(ours, user, scale):
    discord, size = ours.discord, min(1, 10 * scale.effort)
    locks, games = round(LOCKS * size), round(GAMES * size)
    await discord.slash("practice", user=user, tier="easy")
    await lose_a_vast_game(discord, user)
    await asyncio.to_thread(history.multiply, ours.database, user, locks, games)
    privacy = (await discord.slash("privacy", user=user)).message
    print(f"  For a player of {locks:,} locks and {games:,} games, the longest that /help waits:")

    await _watched(discord, "At rest", asyncio.sleep(size))
    await _watched(discord, "/stats", discord.slash("stats", user=user))
    await _watched(discord, "/games", discord.slash("games", user=user))
    export, share = await _watched(discord, "Export", discord.click(privacy, "Export"))
    showing(export, "Here is all")
    show("As a share of the export's own time", share, digits=2, at_most=0.1)
    await discord.click(privacy, "Delete")
    await _watched(discord, "Delete", discord.click(privacy, "Delete everything"))
    require(not ours.stored("SELECT COUNT(*) FROM attempts WHERE user_id = ?", user), "it was kept")


async def _watched(discord, name, work):
    """/help needs only the event loop, so it waits as long as anything holds that."""
    start, task = time.perf_counter(), asyncio.ensure_future(work)
    longest = 0
    while not task.done():
        longest = max(longest, await _timed(discord.slash("help"), ""))
    show(f"{name}, ms", 1000 * longest, at_most=50)
    return task.result(), longest / (time.perf_counter() - start)


if __name__ == "__main__":
    rig.main()
