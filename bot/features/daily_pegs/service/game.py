"""Code Breaker as a `DatedGame`, for the archive, the leaderboards and changes of zone."""

from bot.app.context import App
from bot.core.days import Day, Span
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.archive import Progress
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.service.games import DatedGame
from bot.features.daily_pegs import store
from bot.features.daily_pegs.rules.attempt import PegsAttempt
from bot.features.daily_pegs.rules.board import PegsBoard
from bot.features.daily_pegs.service.playing import open_board
from bot.features.leaderboards.rules.leaderboards import Result


class PegsGame(DatedGame):
    kind = Dated.PEGS

    async def open(self, app: App, who: Caller, day: Day) -> PegsBoard:
        return await open_board(app, who, day)

    async def find(self, tx: Transaction, user_id: int, day: Day) -> PegsAttempt | None:
        return await store.find(tx, user_id, day)

    async def results(
        self, tx: Transaction, user_id: int, span: Span, since: Instant
    ) -> list[Result]:
        return await store.results(tx, user_id, span, since)

    async def last_solved(self, tx: Transaction, user_id: int, span: Span) -> PegsAttempt | None:
        return await store.last_solved(tx, user_id, span)

    async def progress(self, tx: Transaction, user_id: int) -> dict[Day, Progress]:
        return await store.progress(tx, user_id)

    async def extend(
        self, tx: Transaction, user_id: int, day: Day, midnight: Instant, now: Instant
    ) -> None:
        attempt = await store.find(tx, user_id, day)
        if attempt and (extended := attempt.with_deadline(midnight)).on_time_at(now):
            await store.save(tx, user_id, extended)
