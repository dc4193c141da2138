"""One command for both games: a thread's game takes it, and elsewhere the likeliest board."""

from discord import app_commands
from discord.ext import commands

from bot.client import Codebreaker
from bot.rules.guesses import Doubt
from bot.rules.lock.board import LockBoard
from bot.services import guesses
from cogs.ui import match_play
from cogs.ui.guess import doubt_screen
from cogs.ui.lock import screen_for
from cogs.ui.reply import Interaction, answering


class Guess(commands.Cog):
    @app_commands.command()
    @app_commands.describe(code="Digits for a lock, such as 042, or colours, such as RBRY")
    async def guess(self, interaction: Interaction, code: str) -> None:
        """Try a code. Only you see the answer."""
        async with answering(interaction) as reply:
            if match_id := await match_play.match_here(reply):
                await match_play.type_in(reply, match_id, code, secret=False)
                return
            outcome = await guesses.guess(reply.install, reply.who, code)
            if isinstance(outcome, LockBoard):
                await reply.private(screen_for(reply, outcome))
            elif isinstance(outcome, Doubt):
                await reply.private(doubt_screen(code, outcome, reply.who.user_id, reply.say))
            else:
                await match_play.type_in(reply, outcome.match_id, code, secret=False)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Guess())
