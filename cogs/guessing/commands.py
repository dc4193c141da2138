"""`/guess`, for every game. If it is not clear which board a code is for, it asks."""

from discord import app_commands
from discord.ext import commands

from bot.core.language import Language
from bot.core.refusal import Denied, Refusal
from bot.features.guessing import service, text
from bot.features.guessing.choosing import Unclear
from bot.gateway.boards import show_board
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from bot.gateway.screen import Screen, button
from cogs.guessing import ids

MOST_BOARDS = 12


class Guess(commands.Cog):
    @app_commands.command()
    @app_commands.describe(code="Digits for a lock, such as 042, or colours, such as RBRY")
    async def guess(self, interaction: Interaction, code: str) -> None:
        """Try a code. Only you see the answer."""
        async with answering(interaction) as reply:
            outcome = await service.guess(reply.app, reply.who, code)
            if isinstance(outcome, Unclear):
                await reply.private(_which_board(code, outcome, reply.say))
            else:
                await show_board(outcome, reply)


def _which_board(code: str, unclear: Unclear, say: Language) -> Screen:
    """A button for each board. None is blue, so that none is pressed out of habit."""
    *likeliest, last = unclear.boards  # the last may be the default board, which is always offered
    rows = (
        [button(board.label(), ids.on_board(board.game, board.board_id))]
        for board in (*likeliest[: MOST_BOARDS - 1], last)
    )
    return Screen(text.question(code, unclear, say), *rows)


@ids.on_board.handler
async def on_board(reply: Reply, game: str, board_id: int) -> None:
    """Tries the code on the chosen board. It is read from the question, as it was never stored."""
    codes = map(text.code_in, reply.shown_texts)
    if (code := next(filter(None, codes), None)) is None:
        raise Refusal(Denied.UNKNOWN_CONTROL)
    target = service.Target(game, board_id)
    await show_board(await service.guess(reply.app, reply.who, code, target), reply)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Guess())
