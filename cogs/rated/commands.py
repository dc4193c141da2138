"""`/practice`: a rated lock, or an unrated one of a chosen tier or twist."""

from discord import app_commands
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.puzzle import VARIETIES, Tier, Twist
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.accounts.options import choices
from cogs.locks.practice import practise
from cogs.rated.screens import next_lock


class Practice(commands.Cog):
    @app_commands.command()
    @app_commands.describe(
        tier="How hard, for an unrated lock", twist="A hard lock with other rules"
    )
    @app_commands.choices(tier=choices(Tier), twist=choices(Twist))
    async def practice(
        self, interaction: Interaction, tier: str | None = None, twist: str | None = None
    ) -> None:
        """Play as many locks as you like, each matched to your rating."""
        async with answering(interaction) as reply:
            if twist and tier not in (None, Tier.HARD):
                raise Refusal(LockFault.TIER_AND_TWIST)
            chosen = twist or tier
            await (practise(reply, VARIETIES[chosen]) if chosen else next_lock(reply))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Practice())
