"""Shows any game's board, as for `/guess`. A game's cog registers a function for its own type."""

from functools import singledispatch

from bot.gateway.reply import Reply


@singledispatch
async def show_board(board: object, reply: Reply) -> None:
    raise NotImplementedError(f"no cog shows a {type(board).__name__}")
