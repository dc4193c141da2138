"""Guesses, beside a discord.py bot that only replies.

A durable guess is a wrong try that counts: it is on disk, and answered with the whole board.
"""

from functools import partial

import psutil

from benchmarks import rig
from benchmarks.history import NEXT_DAY
from benchmarks.rig import CODE, WRONG, in_flight, percentile_ms, require, show, showing, wrong_try


async def measure(scale):
    crowd = scale.users(scale.times(1000))
    queue = scale.users(scale.times(400), skip=len(crowd))
    async with (
        scale.bot(scale.discord()) as ours,
        scale.discord() as other,
        other.bot("benchmarks.bare_bot:main") as bare,
    ):
        await ours.post()
        await rig.open_boards(ours.discord, crowd + queue)
        await _side_by_side(ours, other, psutil.Process(bare.pid), crowd)
        await _one_at_a_time(ours.discord, queue)
        await _solve(ours, crowd)

        sent = len(WRONG) * len(crowd + queue) + len(crowd)
        ours.process.kill()  # what is counted has outlived a crash
        await ours.process.wait()
        sql = "SELECT SUM(json_array_length(tries)) FROM attempts WHERE puzzle_id = ?"
        require(ours.stored(sql, NEXT_DAY) == sent, "the stored tries are not those answered")
        solved = ours.stored("SELECT COUNT(*) FROM results WHERE day = ?", NEXT_DAY)
        require(solved == len(crowd), "the stored solves are not those answered")
        show("Tries answered, and all found after kill -9", sent)


async def _side_by_side(ours, other, bare, users):
    async def echo(user, code="0123"):
        showing(await other.slash("guess", user=user, code=code), code)

    def bare_cpu_s():
        return sum(bare.cpu_times()[:2])

    await in_flight(echo, users)  # as warm as ours, which has opened the boards
    our_s = bare_s = 0
    our_start, bare_start = ours.cpu_s(), bare_cpu_s()
    for code in WRONG:  # in turns, so that a busy spell on the machine slows both
        our_s += await in_flight(partial(wrong_try, ours.discord, code=code), users)
        bare_s += await in_flight(partial(echo, code=code), users)
    guesses = len(WRONG) * len(users)
    show("Bare bot's replies a second, ten in flight", guesses / bare_s)
    show("Durable guesses a second, ten in flight", guesses / our_s)
    show("As a share of the bare bot (the aim is 0.5)", bare_s / our_s, digits=2, at_least=0.25)
    show("Bare bot's CPU ms a reply", 1000 * (bare_cpu_s() - bare_start) / guesses, digits=2)
    show("CPU ms a guess", 1000 * (ours.cpu_s() - our_start) / guesses, digits=2)


async def _one_at_a_time(discord, users):
    waits = [(await wrong_try(discord, user, code)).shown_s for code in WRONG for user in users]
    show("One guess at a time, median ms", percentile_ms(waits, 50), digits=1)
    show("One guess at a time, p99 ms", percentile_ms(waits, 99), digits=1, at_most=20)


async def _solve(ours, users):
    async def solve(user):
        showing(await ours.discord.slash("guess", user=user, code=CODE), "Solved")

    ours.discord.clock.jump(seconds=5)  # the wait after five wrong tries
    show("Solves a second, ten in flight", len(users) / await in_flight(solve, users))


if __name__ == "__main__":
    rig.main()
