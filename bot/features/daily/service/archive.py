"""Browsing the puzzles of past dates."""

from typing import NamedTuple

from bot.app.context import App
from bot.core.days import Day, date_of, month_of, today, whole_year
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
from bot.features.daily.store import first_twist


class _Archive(NamedTuple):
    """How far a player has got with each date's puzzle of one kind."""

    kind: Dated
    progress: dict[Day, Progress]
    today: Day
    twisted: range

    def month(self, day_in_it: Day) -> ArchiveMonth:
        kind, progress, latest, twisted = self
        first, last = month_of(max(1, min(latest, day_in_it)))
        days = {d: progress.get(d, Progress.UNOPENED) for d in range(first, min(last, latest) + 1)}
        return ArchiveMonth(days, latest, next_unsolved(progress, last, latest), kind, twisted)

    def year(self, day_in_it: Day) -> ArchiveYear:
        first, last = whole_year(date_of(max(1, min(self.today, day_in_it))).year)
        days = range(first, min(last, self.today) + 1)
        return ArchiveYear([self.month(day) for day in days if date_of(day).day == 1])


async def today_for(app: App, who: Caller) -> Day:
    async with app.db.write() as tx:
        return today(app.now(), (await arrive(app, tx, who, playing=False)).zone)


async def _whole(app: App, who: Caller, kind: Dated) -> _Archive:
    their_today = await today_for(app, who)
    async with app.db.read() as tx:
        progress = await dated_games(app)[kind].progress(tx, who.user_id)
        return _Archive(kind, progress, their_today, await first_twist.days(tx))


async def month(app: App, who: Caller, day_in_it: Day | None, kind: Dated) -> ArchiveMonth:
    """The month that has this day in it, or else the current one."""
    archive = await _whole(app, who, kind)
    return archive.month(day_in_it or archive.today)


async def year(app: App, who: Caller, day_in_it: Day, kind: Dated) -> ArchiveYear:
    return (await _whole(app, who, kind)).year(day_in_it)


async def look_up(
    app: App, who: Caller, text: str, kind: Dated
) -> Day | ArchiveMonth | ArchiveYear | WhichDay:
    """The date or number that was typed, its month or year, or a question of which was meant."""
    from bot.parsing.dates import is_bare_number, readings

    archive = await _whole(app, who, kind)
    span, *others = readings(text, archive.today, who.language)
    if others:
        return WhichDay(span.first, others[0].first, is_bare_number(text), kind)
    if span.first > archive.today:
        raise Refusal(DailyFault.FUTURE_DAY)
    if span.last < 1:
        raise Refusal(DailyFault.NO_SUCH_DAY)
    if span == whole_year(date_of(span.last).year):
        return archive.year(span.first)
    if span.first < span.last:
        return archive.month(span.first)
    return span.first


async def unfinished_near(app: App, who: Caller, near: Day, kind: Dated) -> Day:
    """The date of an unfinished past puzzle, starting from the month of the day `near`."""
    listing = await month(app, who, near, kind)
    if listing.next_unsolved is None:
        raise Refusal(DailyFault.ALL_SOLVED)
    return listing.next_unsolved
