"""One command for both games: a thread's game takes it, and elsewhere the likeliest board."""

from discord import app_commands
from discord.ext import commands

from bot.features.guessing import service as guesses
from bot.features.guessing.rules import Doubt
from bot.features.locks.rules.board import LockBoard
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from cogs.guessing.screens import doubt_screen
from cogs.locks.screens import screen_for
from cogs.matches import play as match_play


class Guess(commands.Cog):
    @app_commands.command()
    @app_commands.describe(code="Digits for a lock, such as 042, or colours, such as RBRY")
    async def guess(self, interaction: Interaction, code: str) -> None:
        """Try a code. Only you see the answer."""
        async with answering(interaction) as reply:
            if match_id := await match_play.match_here(reply):
                await match_play.type_in(reply, match_id, code, secret=False)
                return
            outcome = await guesses.guess(reply.app, reply.who, code)
            if isinstance(outcome, LockBoard):
                await reply.private(screen_for(reply, outcome))
            elif isinstance(outcome, Doubt):
                await reply.private(doubt_screen(code, outcome, reply.who.user_id, reply.say))
            else:
                await match_play.type_in(reply, outcome.match_id, code, secret=False)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Guess())
