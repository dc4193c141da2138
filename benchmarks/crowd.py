"""A crowd presses Play on the daily post."""

import asyncio

from benchmarks import rig
from benchmarks.history import NEXT_DAY
from benchmarks.ratios import compare, show
from benchmarks.rig import percentile_ms, require
from tests.loopback.reply import DEADLINE_S


async def measure(scale):
    size = scale.times(1000)
    async with scale.bot(scale.discord()) as ours:
        post = await ours.post()
        spread = await _press(ours.discord, post, scale.users(size), within_s=5)
        _report(f"{size:,} within 5 s", spread, at_most=0)
        burst = await _press(ours.discord, post, scale.users(size, skip=size), within_s=0)
        _report(f"{size:,} at the same instant", burst)
        opened = ours.stored("SELECT COUNT(*) FROM attempts WHERE puzzle_id = ?", NEXT_DAY)
        require(opened >= sum(map(_answered, spread + burst)), "a board was shown but not stored")
    async with rig.bare_bot(scale.discord()) as bare:
        guesses = (bare.discord.slash("guess", user=u, code="0123") for u in scale.users(size))
        bare_ms = _slowest_ms(await asyncio.gather(*guesses))
    compare("That slowest, ms", _slowest_ms(burst), "the bare bot", bare_ms, at_most=4)


async def _press(discord, post, users, within_s):
    async def press(place, user):
        await asyncio.sleep(within_s * place / len(users))
        return await discord.click(post, "Play", user)

    return await asyncio.gather(*(press(place, user) for place, user in enumerate(users)))


def _answered(reply):
    return "all different" in reply.text


def _report(name, replies, at_most=None):
    missed = sum(not _answered(reply) for reply in replies)
    show(f"{name}: missed the deadline or got no board", missed, at_most=at_most)
    show(f"{name}: slowest acknowledgement, ms", _slowest_ms(replies))


def _slowest_ms(replies):
    return percentile_ms([reply.acknowledged_s or DEADLINE_S for reply in replies], 100)


if __name__ == "__main__":
    rig.main()
