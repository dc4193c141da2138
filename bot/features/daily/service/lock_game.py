"""The daily and the hard lock as `DatedGame`s."""

from bot.app.context import App
from bot.core.days import Day, Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.archive import Progress
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.daily.service.games import DatedGame
from bot.features.daily.service.opening import open_lock
from bot.features.daily.store import history
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.store import attempts


class LockGame(DatedGame):
    def __init__(self, lock: DatedLock) -> None:
        self.kind, self._lock = Dated(lock), lock

    async def open(self, app: App, who: Caller, day: Day) -> LockBoard:
        return await open_lock(app, who, self._lock, day)

    async def find(self, tx: Transaction, user_id: int, day: Day) -> Attempt | None:
        return await attempts.find(tx, user_id, self._lock.id_of(day))

    async def results(
        self, tx: Transaction, user_id: int, span: Span, since: Instant
    ) -> list[Result]:
        return await history.results(tx, user_id, self._lock, span, since)

    async def last_solved(self, tx: Transaction, user_id: int, span: Span) -> Attempt | None:
        return await history.last_solved(tx, user_id, span, self._lock)

    async def progress(self, tx: Transaction, user_id: int) -> dict[Day, Progress]:
        return await history.progress(tx, user_id, self._lock)

    async def extend(
        self, tx: Transaction, user_id: int, day: Day, midnight: Instant, now: Instant
    ) -> None:
        attempt = await self.find(tx, user_id, day)
        if attempt and (extended := attempt.with_deadline(midnight)).on_time_at(now):
            await attempts.save(tx, user_id, extended)
