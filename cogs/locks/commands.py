"""The commands for a practice lock, and for solving a pasted one."""

from discord import app_commands
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.puzzle import VARIETIES, Tier, Twist
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import choices
from cogs.locks.pasting import ask_for_paste
from cogs.locks.practice import practise


class Locks(commands.Cog):
    @app_commands.command()
    @app_commands.describe(tier="How hard (easy if left out)", twist="A hard lock with other rules")
    @app_commands.choices(tier=choices(Tier), twist=choices(Twist))
    async def practice(
        self, interaction: Interaction, tier: str | None = None, twist: str | None = None
    ) -> None:
        """Play a fresh lock, as often as you like."""
        async with answering(interaction) as reply:
            if twist and tier not in (None, Tier.HARD):
                raise Refusal(LockFault.TIER_AND_TWIST)
            await practise(reply, VARIETIES[twist or tier or Tier.EASY])

    @app_commands.command()
    async def solve(self, interaction: Interaction) -> None:
        """Paste a lock puzzle from anywhere, and see it solved step by step."""
        async with answering(interaction) as reply:
            await ask_for_paste(reply)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Locks())
