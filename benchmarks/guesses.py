"""Guesses, beside a discord.py bot that only replies.

A durable guess is a wrong try that counts: it is on disk, and answered with the whole board.
"""

from functools import partial

from benchmarks import rig
from benchmarks.history import NEXT_DAY
from benchmarks.ratios import compare, show
from benchmarks.rig import CODE, WRONG, echo, in_flight, percentile_ms, require, showing, wrong_try

TURNS = 5


async def measure(scale):
    crowd = scale.users(scale.times(1000))
    queue = scale.users(scale.times(400), skip=len(crowd))
    async with scale.bot(scale.discord()) as ours, rig.bare_bot(scale.discord()) as bare:
        await ours.post()
        await rig.open_boards(ours.discord, crowd + queue)
        await in_flight(partial(echo, bare.discord), crowd)  # as warm as ours
        tries = [(partial(wrong_try, ours.discord, code=code), crowd) for code in WRONG]
        await _side_by_side("Durable guesses", ours, bare, tries, at_least=0.4)
        await _one_at_a_time(ours.discord, bare.discord, queue)
        ours.discord.clock.jump(seconds=5)  # the wait after five wrong tries
        solves = [(partial(_solve, ours.discord), crowd[turn::TURNS]) for turn in range(TURNS)]
        await _side_by_side("Solves", ours, bare, solves, at_least=0.15)

        sent = len(WRONG) * len(crowd + queue) + len(crowd)
        ours.process.kill()  # what is counted has outlived a crash
        await ours.process.wait()
        sql = "SELECT SUM(json_array_length(tries)) FROM attempts WHERE puzzle_id = ?"
        require(ours.stored(sql, NEXT_DAY) == sent, "the stored tries are not those answered")
        solved = ours.stored("SELECT COUNT(*) FROM results WHERE day = ?", NEXT_DAY)
        require(solved == len(crowd), "the stored solves are not those answered")
        show("Tries answered, and all found after kill -9", sent)


async def _side_by_side(name, ours, bare, turns, at_least):
    """In turns, so that a busy spell on the machine slows both."""
    our_s = bare_s = 0
    our_start, bare_start = ours.cpu_s(), bare.cpu_s()
    for act, users in turns:
        our_s += await in_flight(act, users)
        bare_s += await in_flight(partial(echo, bare.discord), users)
    count = sum(len(users) for _, users in turns)
    show(f"{name} a second, ten in flight", count / our_s)
    show("  The bare bot's replies a second", count / bare_s)
    show("  As a share of those (the aim is 0.5)", bare_s / our_s, digits=2, at_least=at_least)
    show("  CPU ms each", 1000 * (ours.cpu_s() - our_start) / count, digits=2)
    show("  The bare bot's CPU ms", 1000 * (bare.cpu_s() - bare_start) / count, digits=2)


async def _one_at_a_time(ours, bare, users):
    pairs = [
        ((await wrong_try(ours, user, code)).shown_s, (await echo(bare, user)).shown_s)
        for code in WRONG
        for user in users
    ]
    for name, percent, at_most in (("median", 50, None), ("p99", 99, 8)):
        our_ms, bare_ms = (percentile_ms(side, percent) for side in zip(*pairs, strict=True))
        compare(f"One guess, {name} ms", our_ms, "the bare bot", bare_ms, at_most=at_most)


async def _solve(discord, user):
    showing(await discord.slash("guess", user=user, code=CODE), "Solved")


if __name__ == "__main__":
    rig.main()
