"""The daily and the hard lock as `LockMode`s: one lock a date, ranked if it is solved on time."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, end_of, live_days, today
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import erasure, players
from bot.features.daily.rules.board import DailyBoard
from bot.features.daily.rules.dated_locks import Dated, DatedLock, title
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service import boards
from bot.features.daily.service.posts import has_open_clues
from bot.features.daily.service.puzzles import prepare_puzzle, puzzle_of
from bot.features.daily.service.results import record_solve
from bot.features.leaderboards.store import standings
from bot.features.locks.rules.attempt import IDS_PER_MODE, Attempt, fresh
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.service.modes import LockMode, LockMove, PlayerWrite, SecretLock
from bot.features.locks.store import attempts


class DatedMode(LockMode):
    def __init__(self, kind: DatedLock) -> None:
        self.name = self.kind = kind

    def title(self, attempt: Attempt, say: Language) -> str:
        return title(attempt, say)

    async def board(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        return await boards.board_of(write, attempt)

    async def finish(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        result = attempt.result
        streak = await record_solve(write, result, Dated(self.kind)) if result else None
        return await boards.board_of(write, attempt, streak)

    async def after_write(self, app: App, who: Caller, board: LockBoard) -> LockBoard:
        assert isinstance(board, DailyBoard)
        return await boards.with_rank(app, who, board)

    async def default_lock(self, write: PlayerWrite) -> Attempt | None:
        if self.kind is not DatedLock.DAILY:
            return None
        app, tx, who, player, now = write
        puzzle_id = self.kind.id_of(day := today(now, player.zone))
        attempt = await attempts.find(tx, who.user_id, puzzle_id)
        return attempt or fresh(puzzle_id, await puzzle_of(app, tx, day, self.kind), self.kind, now)

    async def guess_unopened(
        self, write: PlayerWrite, puzzle_id: int, move: LockMove
    ) -> LockBoard | None:
        """Opens the lock, and counts the guess only if the post had shown the clues."""
        if (day := self.kind.day_of(puzzle_id)) not in range(IDS_PER_MODE):
            return None
        attempt = await new_attempt(write, day, self.kind)
        if not await _clues_are_hidden(write, day, self.kind):
            return await self.move(write, attempt, move)
        await attempts.save(write.tx, write.who.user_id, attempt)
        return DailyBoard(attempt, write.now, News.OPENED_INSTEAD)

    def live_ids(self, now: Instant) -> Sequence[int]:
        return [self.kind.id_of(day) for day in live_days(now)]

    async def secret_locks(
        self, app: App, user_id: int, pasted: Sequence[Clue]
    ) -> list[SecretLock]:
        """The locks that `/solve` must not answer: those still being played somewhere on earth.

        A lock in disguise has the same pattern with other digits. Easy locks have few patterns, so
        an innocent paste can match one. It is therefore refused only if this player could still be
        ranked on the original.
        """
        now, secrets = app.now(), []
        live = {day: await prepare_puzzle(app, day, self.kind) for day in live_days(now)}
        async with app.db.read() as tx:
            their_today = today(now, (await players.load(tx, user_id)).zone)
            for day, puzzle in live.items():
                exact = Refusal(DailyFault.LIVE_DAILY_PASTED, day=day, kind=self.kind)
                secrets.append(SecretLock(puzzle, exact))
                own = await attempts.find(tx, user_id, self.kind.id_of(day))
                # One that they have yet to open counts too: a friend may have passed its clues on.
                if (own.on_time_at(now) and not own.over) if own else day >= their_today:
                    alike = Refusal(DailyFault.OWN_LOCK_PASTED, day=day, kind=self.kind)
                    secrets.append(SecretLock(puzzle, alike, in_disguise=True))
        return secrets


async def new_attempt(write: PlayerWrite, day: Day, kind: DatedLock) -> Attempt:
    """A new attempt at this date's lock, with a deadline if it can still be on time."""
    app, tx, _, player, now = write
    attempt = fresh(kind.id_of(day), await puzzle_of(app, tx, day, kind), kind, now)
    if day not in live_days(now):
        return attempt
    attempt = replace(attempt, timed=await _clues_are_hidden(write, day, kind))
    if await erasure.had_attempt(tx, app.digest("attempt", attempt.puzzle_id, player.user_id)):
        return replace(attempt, replay=True)
    attempt = attempt.with_deadline(midnight := end_of(day, player.zone))
    if attempt.due_at and kind is DatedLock.DAILY:
        # The lock may be finished a little after midnight, so their streak stays listed too.
        await standings.delay_expiry(tx, player.user_id, midnight, until=attempt.due_at)
    return attempt


async def _clues_are_hidden(write: PlayerWrite, day: Day, kind: DatedLock) -> bool:
    """Whether the clues are unseen until a board opens. A post can show only the daily's."""
    return kind is not DatedLock.DAILY or not await has_open_clues(write.app, write.tx, day)
