"""A press on a lock's keypad in tiles, beside one as text."""

from benchmarks import rig
from benchmarks.ratios import compare
from benchmarks.rig import in_flight, require
from tests.loopback.payloads import words_of
from tests.soak.rig import control
from tests.tiles import names_in

TURNS = 10


async def measure(scale):
    users = scale.users(scale.times(200))
    without = scale.discord()
    without.emoji.clear()
    without.faults.add("POST /applications/*/emojis", status=403, times=rig.NEVER)
    async with scale.bot(scale.discord()) as tiled, scale.bot(without) as text:
        boards = {}
        for bot in (tiled, text):
            await bot.post()
            for user in users:
                boards[id(bot), user] = board = (
                    await bot.discord.slash("daily", user=user)
                ).message
                require(bool(names_in(words_of(board))) == (bot is tiled), "the wrong look")

        async def turn(bot):
            async def key_and_erase(user):
                for name in ("lock.key", "lock.erase"):
                    board = boards[id(bot), user]
                    reply = await bot.discord.press(board, control(board, name), user)
                    require(reply.message, "a press got no board")

            start = bot.cpu_s()
            return await in_flight(key_and_erase, users), bot.cpu_s() - start

        turns = [(*await turn(tiled), *await turn(text)) for _ in range(TURNS)]
        each_ms = (
            1000 * sum(column) / (2 * TURNS * len(users)) for column in zip(*turns, strict=True)
        )
        tiled_ms, tiled_cpu_ms, text_ms, text_cpu_ms = each_ms
        compare("A press in tiles, ten in flight, ms", tiled_ms, "text", text_ms, at_most=1.1)
        compare("Its CPU ms", tiled_cpu_ms, "text", text_cpu_ms, at_most=1.1)


if __name__ == "__main__":
    rig.main()
