"""Finding one's way among past dailies."""

from bot.rules.boards import month_of
from bot.rules.days import Day, today
from bot.rules.lock.archive import ArchiveMonth, Progress, next_unsolved
from bot.rules.lock.attempt import LockFault
from bot.rules.lock.board import LockBoard
from bot.rules.players import Caller
from bot.rules.refusal import Refusal
from bot.rules.typed_date import read_date
from bot.services import locks
from bot.services.arrival import arrive
from bot.services.install import Install
from bot.storage import attempts


async def month(install: Install, who: Caller, holding: Day | None = None) -> ArchiveMonth:
    async with install.db.write() as tx:
        player = await arrive(install, tx, who, playing=False)
        progress = await attempts.progress(tx, who.user_id)
    latest = today(install.now(), player.zone)
    first, last = month_of(max(1, min(latest, holding or latest)))
    days = {d: progress.get(d, Progress.UNOPENED) for d in range(first, min(last, latest) + 1)}
    return ArchiveMonth(days, latest, next_unsolved(progress, last, latest))


async def look_up(install: Install, who: Caller, text: str) -> LockBoard | ArchiveMonth:
    """Opens the date or number that was typed, or lists the month."""
    latest = (await month(install, who)).today
    first, last = read_date(text, latest)
    if first > latest:
        raise Refusal(LockFault.FUTURE_DAY)
    if first < 1:
        raise Refusal(LockFault.NO_SUCH_DAY)
    if first < last:
        return await month(install, who, first)
    return await locks.open_daily(install, who, first)


async def open_next(install: Install, who: Caller, near: Day) -> LockBoard:
    listing = await month(install, who, near)
    if listing.next_unsolved is None:
        raise Refusal(LockFault.ALL_SOLVED)
    return await locks.open_daily(install, who, listing.next_unsolved)
