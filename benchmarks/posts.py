"""Every server's post falls due at once, under Discord's global rate limit."""

import time
from datetime import timedelta

from benchmarks import rig
from benchmarks.history import NEXT_DAY, SMALL_POST
from benchmarks.ratios import show
from benchmarks.rig import PLAYTIME, require
from tests.loopback import text_of, until


async def measure(scale):
    discord = scale.discord(now=PLAYTIME - timedelta(minutes=10))
    limit, posts = discord.global_limit, discord.messages
    limit.enforced = True
    floor_s = scale.servers / limit.per_second
    async with scale.bot(discord) as ours:
        cpu_before = ours.cpu_s()
        discord.clock.jump_to(PLAYTIME.replace(hour=SMALL_POST.hour, minute=0))
        due = time.perf_counter()
        await until(lambda: posts, within_s=30)
        first = time.perf_counter()
        await until(lambda: len(posts) >= scale.servers, within_s=30 + 3 * floor_s)
        last = time.perf_counter()

        recorded = "SELECT COUNT(*) FROM posts WHERE day = ?"
        await until(lambda: ours.stored(recorded, NEXT_DAY) == scale.servers)
        for channel in discord.general:
            texts = [text_of(post) for post in discord.public(channel)]
            require(len(texts) == 1 and "Yesterday" in texts[0], f"a server was sent {texts}")
        show(
            f"Seconds from the first of {scale.servers:,} posts to the last", last - first, digits=1
        )
        show("Seconds from falling due to the last", last - due, digits=1)
        times = (last - due) / floor_s
        show(f"As a multiple of the floor, {floor_s:g} s", times, digits=2, at_most=1.25)
        show("Global 429s", limit.exceeded, at_most=0)
        show("Most requests in one second", limit.peak)
        show("CPU ms a post", 1000 * (ours.cpu_s() - cpu_before) / scale.servers, digits=1)


if __name__ == "__main__":
    rig.main()
