"""The big server changes its time zone, which all its players follow."""

from benchmarks import rig
from benchmarks.big_server import big_server
from bot.core.jobs import JobKind


async def measure(scale):
    async with big_server(scale) as big:
        move = big.ours.discord.slash("setup", timezone="Tokyo")
        await big.watch("Moving them", move, JobKind.FOLLOWERS)
        moved = await big.value("SELECT COUNT(*) FROM players WHERE zone = 'Asia/Tokyo'")
        rig.require(moved == scale.players, f"{moved:,} were moved")


if __name__ == "__main__":
    rig.main()
