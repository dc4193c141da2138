"""An admin resets the big server's leaderboards."""

from benchmarks import rig
from benchmarks.big_server import big_server
from bot.core.jobs import JobKind


async def measure(scale):
    async with big_server(scale) as big:
        discord = big.ours.discord
        asked = await discord.slash("admin reset")
        await big.watch("Resetting them", discord.click(asked.message, "Reset"), JobKind.RESET)
        for table in ("results", "standings"):
            await big.require_no(table)


if __name__ == "__main__":
    rig.main()
