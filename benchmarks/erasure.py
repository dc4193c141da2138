"""The big server is erased, 30 days after the bot left it."""

from benchmarks import rig
from benchmarks.big_server import BIG, big_server
from bot.core.jobs import JobKind
from bot.db import jobs
from bot.features.accounts.rules.servers import KEPT_AFTER_REMOVAL


async def measure(scale):
    async with big_server(scale) as big:
        big.ours.discord.leave(str(BIG))
        await big.until("SELECT removed_at FROM servers WHERE guild_id = ?", BIG)
        async with big.db.write() as tx:
            await tx.run("UPDATE servers SET removed_at = removed_at - ?", KEPT_AFTER_REMOVAL)
            await jobs.wake(tx, JobKind.TIDY, 0, 0)
        tidied = big.until("SELECT due_at FROM jobs WHERE kind = ?", JobKind.TIDY)
        await big.watch("Erasing it", tidied, JobKind.ERASE_SERVER)
        await big.require_no("servers")


if __name__ == "__main__":
    rig.main()
