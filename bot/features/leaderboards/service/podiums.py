"""Closes a server's weeks and months, and counts their podiums."""

from collections.abc import Mapping

from bot.app.context import App
from bot.core.days import Day, Span, live_days, month_of, today, week_of
from bot.core.jobs import JobKind
from bot.core.time import HOUR, Instant
from bot.core.zones import load_zone
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import servers
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import DAILY
from bot.features.leaderboards.rules.podiums import (
    MOST_LEADERS,
    Eligibility,
    Podium,
    closes_at,
    is_a_week,
    places_of,
)
from bot.features.leaderboards.service import posted
from bot.features.leaderboards.store import podiums
from bot.features.leaderboards.store.rankings import Ranking


async def close_due(app: App, guild_id: int) -> Instant | None:
    """Closes each period that is over, and says when to look again."""
    while True:
        async with app.db.read() as tx:
            server, now = await servers.load(tx, guild_id), app.now()
            closing = await _closing_times(tx, server, now)
        if server.removed_at is not None:
            return None
        if closing and min(closing.values()) > now:
            return min(closing.values())
        async with app.db.write() as tx:
            await _close(tx, server, app.now())


async def _closing_times(tx: Transaction, server: Server, now: Instant) -> dict[Span, Instant]:
    """When each open period closes, or should next be checked."""
    closing = {}
    for span in await podiums.still_open(tx, server.guild_id):
        closing[span] = closes_at(span.last, [server.zone])
        if closing[span] <= now:
            zones = map(load_zone, await podiums.zones_in(tx, server.guild_id, span))
            # Check hourly: the player in the latest zone may change it, or delete their data.
            closing[span] = min(closes_at(span.last, [server.zone, *zones]), now + HOUR)
    return closing


async def _close(tx: Transaction, server: Server, now: Instant) -> None:
    """Closes the periods that are due and opens the next, or opens a server's first ones."""
    guild_id = server.guild_id
    if not (closing := await _closing_times(tx, server, now)):
        await servers.ensure(tx, guild_id)
        for period_of in (week_of, month_of):
            await podiums.open_period(tx, guild_id, period_of(today(now, server.zone) - 1))
    for span in (span for span, due_at in closing.items() if due_at <= now):
        await podiums.close(tx, guild_id, span, now)
        period_of = week_of if is_a_week(*span) else month_of
        await podiums.open_period(tx, guild_id, period_of(span.last + 1))


async def to_count(app: App, guild_id: int) -> tuple[Server, list[Span]]:
    async with app.db.read() as tx:
        return await servers.load(tx, guild_id), await podiums.to_count(tx, guild_id)


async def count(app: App, guild_id: int, span: Span, asked: Mapping[int, Eligibility]) -> list[int]:
    """Stores a closed period's podium, or returns the players to ask Discord about first.

    A recount keeps those who were on the podium and have since hidden themselves or left.
    """
    async with app.db.write() as tx:
        if span not in await podiums.to_count(tx, guild_id):
            return []
        holders = await podiums.holders(tx, guild_id, span)
        known = dict(asked) | {
            user_id: Eligibility.ELIGIBLE
            for user_id, titled in holders.items()
            if titled or asked.get(user_id) is Eligibility.GONE
        }
        ranking = Ranking(tx, guild_id, leaderboard_named(app, DAILY), span, app.now())
        leaders = await podiums.points_at_close(
            tx, guild_id, span, {*holders, *await _top(ranking)}
        )
        places = places_of(leaders, known, sharing=await ranking.shares_places())
        if unknown := [place.user_id for place in places if place.user_id not in known]:
            return unknown
        await podiums.confirm(tx, guild_id, span, places, app.now())
        former = {user_id for user_id, titled in holders.items() if titled}
        if former != {place.user_id for place in places if place.titled}:
            for user_id in former:
                await posted.redraw_naming(app, tx, guild_id, user_id)
        await jobs.wake(tx, JobKind.CHAMPION, guild_id, app.now(), guild_id)
        return []


async def _top(ranking: Ranking) -> list[int]:
    """The leading players, less a tie that does not fit: cutting one would favour early zones."""
    lines = await ranking.lines(0, MOST_LEADERS + 1)
    cut = lines[-1].rank if len(lines) > MOST_LEADERS else None
    return [line.user_id for line in lines if line.rank != cut]


async def count_again(
    tx: Transaction, guild_id: int, user_id: int, now: Instant, day: Day | None = None
) -> None:
    """Has the podiums that a player affects counted again. Call it before deleting a result."""
    await podiums.mark_stale(tx, guild_id, user_id, day)
    await jobs.wake(tx, JobKind.PODIUM, guild_id, now, guild_id)


async def give_to_post(app: App, guild_id: int, day: Day) -> None:
    async with app.db.write() as tx:
        await podiums.give_to_post(tx, guild_id, day)


async def open_or_podium(
    tx: Transaction, guild_id: int, span: Span, now: Instant
) -> tuple[bool, Podium | None]:
    """Whether a week or month is still open, and if not its podium."""
    alike = (s for s in await podiums.still_open(tx, guild_id) if is_a_week(*s) == is_a_week(*span))
    next_to_close = next(alike, None)
    if span.last >= (next_to_close.first if next_to_close else live_days(now).start):
        return True, None
    return False, await podiums.find(tx, guild_id, span)
