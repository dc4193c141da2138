"""Closes each server's weeks and months, and passes on the champion's role."""

from functools import partial

from bot.core.jobs import JobKind
from bot.gateway.client import Codebreaker
from cogs.leaderboards.crowning import pass_role
from cogs.leaderboards.podiums import settle_podiums


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.PODIUM] = partial(settle_podiums, bot)
    bot.sweeper.handlers[JobKind.CHAMPION] = partial(pass_role, bot)
