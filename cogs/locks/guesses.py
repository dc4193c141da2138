"""Shows the lock that `/guess` went to."""

from bot.features.locks.rules.board import LockBoard
from bot.gateway.guesses import show_guess
from bot.gateway.reply import Reply
from cogs.locks.screens import screen_for


@show_guess.register
async def _show_lock(board: LockBoard, reply: Reply) -> None:
    await reply.show(screen_for(reply, board))
