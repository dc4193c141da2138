"""Two processes, a shard each, on one PostgreSQL."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.loopback import BotExited, Discord, button, until
from tests.operating import contents
from tests.postgres import PASSWORD
from tests.world import solution

PLAYERS = range(10, 20)
SWEEPS_S = 30  # a few ticks of the sweeper, on a busy machine


class Pair:
    def __init__(self, discord, address, folder):
        self.discord, self.address, self._folder = discord, address, folder
        self.bots = {}

    async def start(self, shard, count=2):
        self.bots[shard] = await self.discord.start(
            *("bot.cli:main", "run", "--shards", count, "--shard-ids", shard),
            env={"CODEBREAKER_DATABASE": self.address},
            cwd=self._folder,
        )

    def posts(self):
        return [
            sum(bool(button(message, "Play")) for message in self.discord.public(channel))
            for channel in self.discord.general
        ]

    def reminders(self):
        return [len(self.discord.public(self.discord.dm(user))) for user in PLAYERS]

    async def settles_at(self, posts, reminders):
        def counts():
            return set(self.posts()), set(self.reminders())

        await until(lambda: counts() == ({posts}, {reminders}), SWEEPS_S)
        # Until every post is on record, a restarted process might still send one again.
        async with asyncio.timeout(SWEEPS_S):
            while len((await contents(self.address))["posts"]) < posts * len(self.discord.guilds):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        assert counts() == ({posts}, {reminders})

    async def stop(self):
        for bot in self.bots.values():
            bot.terminate()
            assert await bot.wait() == 0, bot.output
            assert "Traceback" not in bot.output, bot.output
            assert PASSWORD not in bot.output


@pytest.fixture
async def pair(postgres, tmp_path):
    """Four servers that have today's post, and players who asked both shards for a reminder."""
    async with Discord(guilds=4, shards=2, now=datetime(2026, 3, 2, 12, tzinfo=UTC)) as discord:
        discord.messages.nonce_window_s = 0  # so that Discord hides no double
        pair = Pair(discord, postgres.new_database(), tmp_path)
        await asyncio.gather(pair.start(0), pair.start(1))
        for channel in discord.general:
            await discord.slash("setup", where=channel, time="9am")
            for user in PLAYERS:
                await discord.slash("settings", user=user, where=channel, reminder="10am")
                await discord.slash("practice", user=user, where=channel)
        await pair.settles_at(posts=1, reminders=0)
        yield pair


async def test_each_thing_happens_once_though_either_is_killed(pair):
    discord = pair.discord
    for user in PLAYERS:
        code = solution((await discord.slash("daily", user=user)).text)
        both = [discord.slash("guess", user=user, where=c, code=code) for c in discord.general[:2]]
        assert all(reply.text for reply in await asyncio.gather(*both))
    stored = await contents(pair.address)
    dailies = [row for row in stored["attempts"] if row.split(", ")[1] == "61"]
    assert [row.count(f'"{code}",') for row in dailies] == [1] * len(PLAYERS)
    assert len(stored["results"]) == len(PLAYERS) * len(discord.guilds)

    for shard in (0, 1):
        # It dies once Discord has its post, and before it hears so.
        fault = discord.faults.add(
            f"POST /channels/{discord.general[shard]}/messages",
            hang=True,
            on_stored=lambda _, shard=shard: pair.bots[shard].kill(),
        )
        discord.clock.jump_to(datetime(2026, 3, 3 + shard, 10, 1, tzinfo=UTC))
        await until(lambda fault=fault: fault.fired, SWEEPS_S)
        await pair.bots[shard].wait()
        await pair.start(shard)
        await pair.settles_at(posts=2 + shard, reminders=1 + shard)

    await pair.stop()
    assert (set(pair.posts()), set(pair.reminders())) == ({3}, {2})


async def test_both_outlive_a_restart_of_the_database(pair, postgres):
    discord = pair.discord
    board = await discord.slash("daily", user=7)
    await postgres.stop()
    try:
        assert "Sorry" in (await discord.slash("daily", user=7)).text
    finally:
        await postgres.start()
    solved = await discord.slash(
        "guess", user=7, where=discord.general[1], code=solution(board.text)
    )
    assert "1 try" in solved.text

    discord.clock.jump(days=1)
    await pair.settles_at(posts=2, reminders=1)
    await until(lambda: all("database is back" in bot.output for bot in pair.bots.values()))
    for count, words in [(2, "as shard 1"), (3, "with --shards 2")]:
        with pytest.raises(BotExited, match=words):
            await pair.start(1, count)
    await pair.stop()
