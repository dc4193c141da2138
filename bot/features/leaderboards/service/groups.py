"""Ranks those who have played in a group, from their own attempts and games."""

from bot.app.context import App
from bot.core.days import Day, today
from bot.core.refusal import Refusal
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import groups, players
from bot.features.leaderboards.leaderboard import GroupLookup, GroupRanking
from bot.features.leaderboards.rules.leaderboards import (
    PAGE_SIZE,
    Absence,
    Line,
    Page,
    Period,
    Why,
    view_of,
)

MOST_RANKED = 100  # of those who played there last, since each line takes a query of its own


def rankings(app: App) -> dict[str, GroupRanking]:
    return {ranking.leaderboard.name: ranking for ranking in app.extensions(GroupRanking)}


async def page(app: App, who: Caller, name: str, period: Period, number: int, day: Day = 0) -> Page:
    """The page with this number, or the nearest. A `day` is shown instead of the `period`."""
    if (ranking := rankings(app).get(name)) is None:
        raise Refusal(who.place.why_no_server)
    leaderboard, channel_id, now = ranking.leaderboard, who.place.channel_id, app.now()
    async with app.db.read() as tx:
        viewer = await players.load(tx, who.user_id)
        viewers_day = today(now, viewer.zone)
        period, day, span = view_of(period, day, viewers_day, has_periods=leaderboard.has_periods)
        members = await groups.listed(tx, channel_id, MOST_RANKED)
        shares = await leaderboard.shares_places(tx, span)
    lookups = [GroupLookup(channel_id, member, span, now) for member in members]
    lines = await _lines(app, ranking, lookups, shares_places=shares)
    number = max(0, min(number, (len(lines) - 1) // PAGE_SIZE))
    return Page(
        name,
        period,
        span,
        number,
        len(lines),
        lines[number * PAGE_SIZE :][:PAGE_SIZE],
        own=next((line for line in lines if line.user_id == who.user_id), None),
        absence=Absence(Why.HIDDEN) if viewer.hidden else None,
        day=day,
        shares_places=shares,
    )


async def _lines(
    app: App, ranking: GroupRanking, lookups: list[GroupLookup], *, shares_places: bool
) -> list[Line]:
    """As in a server, the higher score comes first, and then whoever got there first."""
    entries = []
    for lookup in lookups:
        async with app.db.read() as tx:  # one each, so that other readers get their turn
            if entry := await ranking.entry(tx, lookup):
                entries.append((entry, lookup.member.player.user_id, lookup.member.name))
    entries.sort(key=lambda each: (-each[0].score, each[0].reached_at, each[1]))
    first_with: dict[int, int] = {}
    return [
        Line(
            first_with.setdefault(entry.score, rank) if shares_places else rank,
            user_id,
            name,
            entry,
        )
        for rank, (entry, user_id, name) in enumerate(entries, 1)
    ]
