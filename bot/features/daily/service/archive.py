"""Browsing past dailies and hard locks."""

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
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service.opening import open_lock
from bot.features.daily.store import history
from bot.features.locks.rules.board import LockBoard
from bot.parsing.dates import is_bare_number, readings, whole_year


async def _progress(app: App, who: Caller, kind: DatedLock) -> tuple[dict[Day, Progress], Day]:
    """How far they have got with each date's lock, and which date is their today."""
    async with app.db.write() as tx:
        player = await arrive(app, tx, who, playing=False)
        return await history.progress(tx, who.user_id, kind), today(app.now(), player.zone)


def _month(
    progress: dict[Day, Progress], day_in_it: Day, latest: Day, kind: DatedLock
) -> ArchiveMonth:
    first, last = month_of(max(1, min(latest, day_in_it)))
    days = {d: progress.get(d, Progress.UNOPENED) for d in range(first, min(last, latest) + 1)}
    return ArchiveMonth(days, latest, next_unsolved(progress, last, latest), kind)


async def month(app: App, who: Caller, day_in_it: Day | None, kind: DatedLock) -> ArchiveMonth:
    """The month that has this day in it, or else the current one."""
    progress, latest = await _progress(app, who, kind)
    return _month(progress, day_in_it or latest, latest, kind)


async def year(app: App, who: Caller, day_in_it: Day, kind: DatedLock) -> ArchiveYear:
    progress, latest = await _progress(app, who, kind)
    first, last = whole_year(date_of(max(1, min(latest, day_in_it))).year)
    starts = (day for day in range(first, min(last, latest) + 1) if date_of(day).day == 1)
    return ArchiveYear([_month(progress, start, latest, kind) for start in starts])


async def look_up(
    app: App, who: Caller, text: str, kind: DatedLock
) -> LockBoard | ArchiveMonth | ArchiveYear | WhichDay:
    """Opens the date or number that was typed, lists the month or year, or asks which was meant."""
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
    return await open_lock(app, who, kind, span.first)


async def open_next(app: App, who: Caller, near: Day, kind: DatedLock) -> LockBoard:
    """Opens an unfinished past lock, starting from the month of the day `near`."""
    listing = await month(app, who, near, kind)
    if listing.next_unsolved is None:
        raise Refusal(DailyFault.ALL_SOLVED)
    return await open_lock(app, who, kind, listing.next_unsolved)
