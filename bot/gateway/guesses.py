"""Shows the outcome of `/guess`. A game's cog registers a function for its own type of outcome."""

from functools import singledispatch

from bot.gateway.reply import Reply


@singledispatch
async def show_guess(outcome: object, reply: Reply) -> None:
    raise NotImplementedError(f"no cog shows a guess that ends in a {type(outcome).__name__}")
