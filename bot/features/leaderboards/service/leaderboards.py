"""Reads a page of a server's leaderboard for one viewer."""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import ALL_TIME, Day, Span, today
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import players, servers
from bot.features.leaderboards.leaderboard import Basis, Lookup, leaderboard_named
from bot.features.leaderboards.rules.leaderboards import (
    DAILY,
    PAGE_SIZE,
    Absence,
    Page,
    Period,
    Why,
    view_of,
)
from bot.features.leaderboards.service import membership, podiums
from bot.features.leaderboards.store.rankings import Ranking


async def page(
    app: App, guild_id: int, viewer_id: int, name: str, period: Period, number: int, day: Day = 0
) -> Page:
    """The page with this number, or the nearest. A `day` is shown instead of the `period`."""
    leaderboard, now = leaderboard_named(app, name), app.now()
    async with app.db.read() as tx:
        viewer, member = await players.find(tx, viewer_id, guild_id)
    if member and member.left_at:  # they are asking from there, so they are back
        await membership.note_answer(app, guild_id, viewer_id, present=True, asked_at=now)
    async with app.db.read() as tx:
        zone = (await servers.load(tx, guild_id)).zone
        # A win is dated in the server's time zone, and a solve in its player's.
        if viewer and viewer.zone_name and leaderboard.basis is not Basis.WINS:
            zone = viewer.zone
        viewers_day = today(now, zone)
        period, day, span = view_of(period, day, viewers_day, has_periods=leaderboard.has_periods)
        ranking = Ranking(tx, guild_id, leaderboard, span, now)
        size, own = await ranking.size_and_line(viewer_id)
        number = max(0, min(number, (size - 1) // PAGE_SIZE))
        lines = await ranking.lines(number * PAGE_SIZE, PAGE_SIZE)
        ended = None
        if leaderboard.best_scores_on and own is None:
            bests = replace(ranking, leaderboard=leaderboard_named(app, leaderboard.best_scores_on))
            _, ended = await bests.size_and_line(viewer_id)
        is_past = period.is_past or 0 < day < viewers_day
        why = None if own or ended else await _absence(ranking, viewer_id, is_past=is_past)
        shown = Page(name, period, span, number, size, lines, own, ended, why, day)
        shown = replace(shown, shares_places=await ranking.shares_places())
        if name != DAILY or span.first == span.last or span == ALL_TIME:
            return shown
        is_open, podium = await podiums.open_or_podium(tx, guild_id, span, now)
        return replace(shown, is_open=is_open, podium=podium)


async def place_on(
    app: App, tx: Transaction, who: Caller, name: str, day: Day
) -> tuple[tuple[int, int] | None, Absence | None]:
    """A player's rank on a date in this server and how many have one, or why they have none."""
    if who.guild_id is None:
        return None, None
    ranking = Ranking(tx, who.guild_id, leaderboard_named(app, name), Span(day, day), app.now())
    size, line = await ranking.size_and_line(who.user_id)
    return ((line.rank, size), None) if line else (None, await _absence(ranking, who.user_id))


async def _absence(ranking: Ranking, user_id: int, *, is_past: bool = False) -> Absence | None:
    """Why a player is not in a ranking. None if they simply have not played."""
    player, member = await players.find(ranking.tx, user_id, ranking.guild_id)
    if member and member.barred:
        return Absence(Why.BARRED)
    if player and player.hidden:
        return Absence(Why.HIDDEN)
    lookup = Lookup(ranking.guild_id, user_id, ranking.span, ranking.now, is_past)
    return await ranking.leaderboard.why_absent(ranking.tx, lookup)
