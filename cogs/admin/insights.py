"""The screen of `/admin insights`, and the job that counts large servers for it."""

from functools import partial

from bot.app import jobs
from bot.core.jobs import JobKind
from bot.features.insights import service, text
from bot.gateway.client import Codebreaker
from bot.gateway.reply import Reply
from bot.gateway.screen import Screen, drawn


async def show_insights(reply: Reply) -> None:
    from bot.features.insights import chart

    app, say = reply.app, reply.say
    insights = await service.insights_of(app, reply.managed_guild.id)
    titles = service.game_titles(app)
    picture = await drawn(chart.picture, insights, titles, say) if insights.total else None
    await reply.private(Screen(text.summary(insights, app.now(), say), picture))


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.INSIGHTS] = partial(service.count_large_servers, bot.app)
    await jobs.begin(bot.app, JobKind.INSIGHTS)
