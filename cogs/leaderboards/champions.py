"""Closes each server's weeks and months, and passes on the champion's role."""

from functools import partial

from bot.client import Codebreaker
from bot.rules.jobs import Kind
from cogs.ui.crowning import pass_role
from cogs.ui.podiums import settle_podiums


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[Kind.PODIUM] = partial(settle_podiums, bot)
    bot.sweeper.handlers[Kind.CHAMPION] = partial(pass_role, bot)
