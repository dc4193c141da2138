"""Brings a server's podiums up to date, asking Discord whether each leader is still there."""

from functools import partial

from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.features.accounts.rules.servers import Server
from bot.features.leaderboards.rules.podiums import Eligibility
from bot.features.leaderboards.service import podiums
from bot.gateway.client import Codebreaker
from bot.gateway.members import is_staff
from cogs.leaderboards.membership import look_up


async def settle_podiums(bot: Codebreaker, guild_id: int) -> Instant | None:
    """Closes and counts every period that is over, and says when to look again."""
    if (again_at := await podiums.close_due(bot.app, guild_id)) is None:
        return None
    server, spans = await podiums.to_count(bot.app, guild_id)
    for span in spans:
        asked = dict[int, Eligibility]()
        while unknown := await podiums.count(bot.app, guild_id, span, asked):
            asked |= {user_id: await _ask(bot, server, user_id) for user_id in unknown}
        bot.sweeper.sweep(JobKind.CHAMPION)
    return again_at


async def _ask(bot: Codebreaker, server: Server, user_id: int) -> Eligibility:
    if (member := await look_up(bot, server.guild_id, user_id)) is None:
        return Eligibility.GONE
    is_eligible = server.staff_titles or not is_staff(member)
    return Eligibility.ELIGIBLE if is_eligible else Eligibility.STAFF


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.PODIUM] = partial(settle_podiums, bot)
