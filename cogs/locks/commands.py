"""Opening a lock: the daily, practice, the archive, or one pasted in."""

from discord import app_commands
from discord.ext import commands

from bot.features.daily.service import archive
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.kinds import DATED, LockKind
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.service import locks
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import WHICH_LOCK, choices
from cogs.daily.archive import found_screen
from cogs.locks.screens import screen_for
from cogs.locks.solve import paste_form


class Locks(commands.Cog):
    @app_commands.command()
    @app_commands.describe(lock=WHICH_LOCK)
    @app_commands.choices(lock=choices(DATED))
    async def daily(self, interaction: Interaction, lock: str = LockKind.DAILY) -> None:
        """Open today's lock."""
        async with answering(interaction) as reply:
            board = await locks.open_daily(reply.app, reply.who, kind=LockKind(lock))
            await reply.private(screen_for(reply, board))

    @app_commands.command()
    @app_commands.describe(tier="How hard (easy if left out)")
    @app_commands.choices(tier=choices(Tier))
    async def practice(self, interaction: Interaction, tier: str = Tier.EASY) -> None:
        """Play a fresh lock, as often as you like."""
        async with answering(interaction) as reply:
            board = await locks.practise(reply.app, reply.who, Tier(tier))
            await reply.private(screen_for(reply, board))

    @app_commands.command()
    @app_commands.describe(date="A date, a month, a year or a puzzle's number", lock=WHICH_LOCK)
    @app_commands.choices(lock=choices(DATED))
    async def archive(
        self, interaction: Interaction, date: str | None = None, lock: str = LockKind.DAILY
    ) -> None:
        """Play past dailies and hard locks."""
        async with answering(interaction) as reply:
            found = await (
                archive.look_up(reply.app, reply.who, date, LockKind(lock))
                if date
                else archive.month(reply.app, reply.who, kind=LockKind(lock))
            )
            await reply.private(
                screen_for(reply, found)
                if isinstance(found, LockBoard)
                else found_screen(found, reply.say)
            )

    @app_commands.command()
    async def solve(self, interaction: Interaction) -> None:
        """Paste a lock puzzle from anywhere, and see it solved step by step."""
        async with answering(interaction) as reply:
            await reply.ask(paste_form(reply.say))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Locks())
