"""The job that counts a streak again when a day that it needs has ended."""

from functools import partial

from bot.core.jobs import JobKind
from bot.features.daily.service import streaks
from bot.gateway.client import Codebreaker


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.STREAK] = partial(streaks.recount, bot.app)
