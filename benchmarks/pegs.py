"""A crowd finishes the daily Code Breaker, and an admin asks for insights."""

import asyncio
import time
from random import Random

from benchmarks import rig
from benchmarks.boards import EVENING, pager
from benchmarks.history import FIRST_USER
from benchmarks.ratios import compare, show
from benchmarks.rig import in_flight, percentile_ms, showing
from bot.core.scoring import score
from bot.features.insights.service import LARGE
from bot.features.pegs.rules.drafts import stored_code
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.pegs.text.codes import letters
from tests.loopback import until

CROWD_WITHIN_S = 5
UNGRADED = "SELECT COUNT(*) FROM peg_attempts WHERE finished_at IS NOT NULL AND cost IS NULL"


async def measure(scale):
    size, few = scale.times(1000), scale.times(60)
    async with scale.bot(scale.discord(now=EVENING)) as ours:
        await _insights(scale, ours)
        last_guesses = await _play_all_but_the_last(ours, scale.users(size + few))

        async def finish(user, after_s=0):
            await asyncio.sleep(after_s)
            reply = await ours.discord.slash("guess", user=user, code=last_guesses[user])
            return showing(reply, "racked in")

        users = [*last_guesses]
        _report("One at a time", [await finish(user) for user in users[:few]])
        crowd = (finish(u, CROWD_WITHIN_S * n / size) for n, u in enumerate(users[few:]))
        _report(f"{size:,} within {CROWD_WITHIN_S} s", await asyncio.gather(*crowd))
        start = time.perf_counter()
        await until(lambda: not ours.stored(UNGRADED), within_s=rig.LONGEST_S)
        show("Seconds more until every one is graded", time.perf_counter() - start)


async def _play_all_but_the_last(ours, users):
    """Half play any code that fits, and half forget earlier rows, which is slow to grade."""
    last_guesses = {}

    async def play(user):
        showing(await ours.discord.slash("pegs", user=user), "Code Breaker")
        stored = "SELECT secret || ' ' || guesses FROM peg_attempts WHERE user_id = ?"
        secret, guess = map(stored_code, ours.stored(stored, user).split())
        rng, rows = Random(user), []
        while True:
            rows.append((guess, score(secret, guess)))
            guess = next_guess((Level.MEDIUM, Level.EASY)[user % 2], CLASSIC, rows, rng)
            if guess == secret or len(rows) == CLASSIC.guesses - 1:
                last_guesses[user] = letters(guess, CLASSIC)
                return
            await ours.discord.slash("guess", user=user, code=letters(guess, CLASSIC))

    await in_flight(play, users)
    return last_guesses


def _report(name, replies):
    waits = [reply.shown_s for reply in replies]
    show(f"{name}: the result's median wait, ms", percentile_ms(waits, 50))
    show(f"{name}: its slowest, ms", percentile_ms(waits, 100), at_most=1000)
    show(f"{name}: those that came with the grade", sum("Skill" in r.text for r in replies))


async def _insights(scale, ours):
    if scale.players > LARGE:
        await until(lambda: ours.stored("SELECT COUNT(*) FROM insights"), within_s=120)
    page, pairs = await pager(ours.discord), []
    for _ in range(scale.times(40)):
        insights = showing(await ours.discord.slash("admin insights"), "players")
        pairs.append((insights.shown_s, (await page("daily", "today", 0, FIRST_USER)).shown_s))
    ours_ms, page_ms = (percentile_ms(side, 95) for side in zip(*pairs, strict=True))
    compare("/admin insights, p95 ms", ours_ms, "a leaderboard's page", page_ms, at_most=1)


if __name__ == "__main__":
    rig.main()
