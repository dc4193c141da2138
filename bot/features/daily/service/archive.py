"""Browsing the puzzles of past dates."""

from bot.app.context import App
from bot.core.days import Day, date_of, month_of, today
from bot.core.refusal import Refusal
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.daily.rules.archive import (
    ArchiveMonth,
    ArchiveYear,
    Progress,
    WhichDay,
    next_unsolved,
)
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service.games import dated_games
from bot.parsing.dates import is_bare_number, readings, whole_year


async def _progress(app: App, who: Caller, kind: Dated) -> tuple[dict[Day, Progress], Day]:
    """How far they have got with each date's puzzle, and which date is their today."""
    async with app.db.write() as tx:
        player = await arrive(app, tx, who, playing=False)
        progress = await dated_games(app)[kind].progress(tx, who.user_id)
        return progress, today(app.now(), player.zone)


def _month(progress: dict[Day, Progress], day_in_it: Day, latest: Day, kind: Dated) -> ArchiveMonth:
    first, last = month_of(max(1, min(latest, day_in_it)))
    days = {d: progress.get(d, Progress.UNOPENED) for d in range(first, min(last, latest) + 1)}
    return ArchiveMonth(days, latest, next_unsolved(progress, last, latest), kind)


async def month(app: App, who: Caller, day_in_it: Day | None, kind: Dated) -> ArchiveMonth:
    """The month that has this day in it, or else the current one."""
    progress, latest = await _progress(app, who, kind)
    return _month(progress, day_in_it or latest, latest, kind)


async def year(app: App, who: Caller, day_in_it: Day, kind: Dated) -> ArchiveYear:
    progress, latest = await _progress(app, who, kind)
    first, last = whole_year(date_of(max(1, min(latest, day_in_it))).year)
    starts = (day for day in range(first, min(last, latest) + 1) if date_of(day).day == 1)
    return ArchiveYear([_month(progress, start, latest, kind) for start in starts])


async def look_up(
    app: App, who: Caller, text: str, kind: Dated
) -> Day | ArchiveMonth | ArchiveYear | WhichDay:
    """The date or number that was typed, its month or year, or a question of which was meant."""
    progress, latest = await _progress(app, who, kind)
    span, *others = readings(text, latest, who.language)
    if others:
        return WhichDay(span.first, others[0].first, is_bare_number(text), kind)
    if span.first > latest:
        raise Refusal(DailyFault.FUTURE_DAY)
    if span.last < 1:
        raise Refusal(DailyFault.NO_SUCH_DAY)
    if span == whole_year(date_of(span.last).year):
        return await year(app, who, span.first, kind)
    if span.first < span.last:
        return _month(progress, span.first, latest, kind)
    return span.first


async def unfinished_near(app: App, who: Caller, near: Day, kind: Dated) -> Day:
    """The date of an unfinished past puzzle, starting from the month of the day `near`."""
    listing = await month(app, who, near, kind)
    if listing.next_unsolved is None:
        raise Refusal(DailyFault.ALL_SOLVED)
    return listing.next_unsolved
