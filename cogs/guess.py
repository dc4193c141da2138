"""One command for both games: a game's thread takes the guess, and anywhere else a lock does."""

from discord import app_commands
from discord.ext import commands

from bot.client import Codebreaker
from bot.services import lobbies, locks
from cogs.ui import match_play
from cogs.ui.lock import board_screen
from cogs.ui.reply import Interaction, answering


class Guess(commands.Cog):
    @app_commands.command()
    @app_commands.describe(code="Digits for a lock, such as 042, or colours, such as RBRY")
    async def guess(self, interaction: Interaction, code: str) -> None:
        """Try a code. Only you see the answer."""
        async with answering(interaction) as reply:
            if match_id := await match_play.match_here(reply):
                await match_play.type_in(reply, match_id, code, secret=False)
            else:
                await lobbies.check_not_astray(reply.install, reply.who, code)
                await reply.private(board_screen(await locks.guess(reply.install, reply.who, code)))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Guess())
