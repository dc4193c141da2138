"""Playing in a rush. Each player gets their own disguised copy of each of its locks."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from random import Random

from msgspec.structs import replace

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.outages import downtime
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db import jobs, outages
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.store import players
from bot.features.leaderboards.rules.leaderboards import Absence, Why
from bot.features.locks.rules.attempt import Attempt, fresh
from bot.features.locks.rules.board import News
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.recognition import disguised
from bot.features.locks.service.locks import with_keys
from bot.features.locks.service.modes import LockMode, LockMove, PlayerWrite, SecretLock
from bot.features.locks.store import attempts, puzzles
from bot.features.rush.rules.event import Rush, RushFault, State
from bot.features.rush.rules.ladder import tiers
from bot.features.rush.rules.run import RUSH, PlayedLock, Run, RunStatus, RushBoard, RushNews
from bot.features.rush.service import stock
from bot.features.rush.service.hosting import check_minutes, require
from bot.features.rush.service.timekeeping import end, ends_at
from bot.features.rush.store import runs, rushes


class RushMode(LockMode):
    """A rush's locks: each move is scored in the player's run, and there is no help."""

    name = RUSH
    keep_finished = runs.KEEP_FINISHED

    def title(self, attempt: Attempt, say: Language) -> str:
        return say("Rush lock")

    async def move(self, write: PlayerWrite, before: Attempt, move: LockMove) -> RushBoard:
        """Makes a move and scores it. On an earlier lock of the run, it only shows the latest."""
        app, tx, _, _, now = write
        run = await runs.with_lock(tx, before.puzzle_id)
        if run is None or (rush := await rushes.find(tx, run.rush_id)) is None:
            raise Refusal(RushFault.GONE)
        status = await _status(tx, rush, run, now)
        if before.puzzle_id != run.puzzle_id:
            return await _latest(tx, status, now, News.STALE)
        news: Enum
        if status.is_over or before.over:
            news = RushNews.TOO_LATE if status.is_over and _solves(before, move, now) else News.NONE
            return RushBoard(before, now, news, status=await _with_place(tx, status))

        after, news = move(before, now).viewed(now), News.NONE
        if (after.tries, after.gave_up) != (before.tries, before.gave_up):
            if now < run.wait_until:
                after, news = replace(before, dial=after.dial, viewed_at=now), RushNews.MUST_WAIT
            else:
                status = replace(status, run=run.after(after, now))
        await write.save(before, after)
        if after.over and run.number < len(tiers(rush.minutes)):
            news = RushNews.SKIPPED if after.gave_up else RushNews.SCORED
            return await _next_lock(app, tx, status, news)
        if status.run != run:
            await runs.save(tx, status.run)
        return RushBoard(after, now, news, status=await _with_place(tx, status))

    def check_help(self) -> None:
        raise Refusal(RushFault.NO_HELP)

    async def secret_locks(
        self, app: App, user_id: int, pasted: Sequence[Clue]
    ) -> list[SecretLock]:
        """Anyone's lock in a running rush, and the player's own in any disguise."""
        async with app.db.read() as tx:
            anyones, own = await runs.in_play(tx, pasted), await runs.unfinished_locks(tx, user_id)
        refusal = Refusal(RushFault.LOCK_IN_PLAY)
        return [
            *(SecretLock(puzzle, refusal) for puzzle in anyones),
            *(SecretLock(puzzle, refusal, in_disguise=True) for puzzle in own),
        ]


async def enter(app: App, who: Caller, rush_id: int) -> RushBoard | None:
    """Their board as it stands, or their first lock. None if the rush has yet to begin."""

    async def come_in(tx: Transaction) -> RushBoard | None:
        rush = await require(tx, who, rush_id)
        if rush.state is State.WAITING:
            return None
        player = await arrive(app, tx, who)
        return with_keys(app, who, player, await _enter(app, tx, rush, who.user_id))

    return await app.db.write_for(who.user_id, come_in)


async def start_solo(app: App, who: Caller, channel_id: int, minutes: int) -> RushBoard:
    """Starts a solo rush, or resumes the one that they are in the middle of."""
    check_minutes(minutes)
    async with app.db.write() as tx:
        player, now = await arrive(app, tx, who), app.now()
        going = [
            r for r in await rushes.solo_of(tx, who.user_id) if await ends_at(tx, r, now) > now
        ]
        rush = going[0] if going else await _open_solo(app, tx, who, channel_id, minutes)
        board = await _enter(app, tx, rush, who.user_id)
    if going:
        board = replace(board, status=replace(board.status, is_resumed=True))
    return with_keys(app, who, player, board)


async def stop_solo(app: App, who: Caller, rush_id: int) -> None:
    """Ends a solo rush early. Its score stands."""
    async with app.db.write() as tx:
        rush, now = await require(tx, who, rush_id), app.now()
        if not rush.is_solo:
            raise Refusal(RushFault.NOT_YOURS)
        if not rush.ended_at:
            await end(app, tx, rush, State.FINISHED, min(now, await ends_at(tx, rush, now)))


async def look(app: App, who: Caller, rush_id: int) -> RushBoard:
    """Their board as it stands. It is not marked as viewed, so `/guess` does not return to it."""
    async with app.db.read() as tx:
        now, player = app.now(), await players.load(tx, who.user_id)
        status = await _with_place(tx, await _callers_status(tx, who, rush_id, now))
        board = RushBoard(await _current(tx, status.run), now, status=status)
    return with_keys(app, who, player, board)


async def _callers_status(tx: Transaction, who: Caller, rush_id: int, now: Instant) -> RunStatus:
    rush, run = await require(tx, who, rush_id), await runs.find(tx, rush_id, who.user_id)
    if run is None or run.puzzle_id is None:
        raise Refusal(RushFault.DID_NOT_PLAY)
    return await _status(tx, rush, run, now)


async def _open_solo(app: App, tx: Transaction, who: Caller, channel_id: int, minutes: int) -> Rush:
    now, first = app.now(), await rushes.spare(tx)
    app.starts.take(who.user_id, now)
    assert first is not None  # the bot makes one as it starts
    rush = Rush(app.new_id(), None, channel_id, who.user_id, minutes, now, now)
    await rushes.save(tx, rush := replace(rush, state=State.RUNNING, began_at=now))
    await rushes.add_lock(tx, rush.rush_id, 1, first)
    await jobs.wake(tx, JobKind.RUSH, rush.rush_id, rush.ends_at())
    return rush


async def _enter(app: App, tx: Transaction, rush: Rush, user_id: int) -> RushBoard:
    now = app.now()
    new = Run(rush.rush_id, user_id, solo_minutes=rush.minutes if rush.is_solo else None)
    run = await runs.find(tx, rush.rush_id, user_id) or new
    status = await _status(tx, rush, run, now)
    if run.puzzle_id is None:
        if status.is_over:
            raise Refusal(RushFault.OVER)
        return await _next_lock(app, tx, status, News.NONE)
    return await _latest(tx, status, now)


async def _latest(
    tx: Transaction, status: RunStatus, now: Instant, news: Enum = News.NONE
) -> RushBoard:
    """The lock that they have reached, marked as viewed so that `/guess` goes to it."""
    attempt = (await _current(tx, status.run)).viewed(now)
    await attempts.save(tx, status.run.user_id, attempt)
    return RushBoard(attempt, now, news, status=await _with_place(tx, status))


def _solves(attempt: Attempt, move: LockMove, now: Instant) -> bool:
    with suppress(Refusal):
        return attempt.solved_at is None and move(attempt, now).solved_at is not None
    return False


async def _next_lock(app: App, tx: Transaction, status: RunStatus, news: Enum) -> RushBoard:
    now, run = app.now(), status.run
    shuffler = Random(app.rng.getrandbits(128))  # each draw from `app.rng` is a system call
    puzzle = disguised(await rushes.lock(tx, run.rush_id, run.number + 1), shuffler)
    attempt = fresh(app.new_id(), puzzle, RUSH, now)
    run = replace(run, number=run.number + 1, puzzle_id=attempt.puzzle_id)
    await puzzles.add(tx, attempt.puzzle_id, puzzle, RUSH)
    await attempts.save(tx, run.user_id, attempt)
    await runs.save(tx, run)
    await runs.note_lock(tx, run, puzzle)
    await stock.request_more(app, tx, status.rush, run.number)
    return RushBoard(attempt, now, news, status=await _with_place(tx, replace(status, run=run)))


async def _status(tx: Transaction, rush: Rush, run: Run, now: Instant) -> RunStatus:
    end_at = await ends_at(tx, rush, now)
    return RunStatus(rush, run, end_at, is_over=rush.ended_at is not None or end_at <= now)


async def _with_place(tx: Transaction, status: RunStatus) -> RunStatus:
    """Adds their place among the players, or in a solo rush their best before it."""
    rush, run = status.rush, status.run
    if rush.is_solo:
        best = await runs.solo_best(tx, run.user_id, rush.minutes, before=rush.starts_at)
        return replace(status, best_before=best)
    if not run.score:
        return status
    player, member = await players.find(tx, run.user_id, rush.guild_id)
    if member and member.barred:
        return replace(status, absence=Absence(Why.BARRED))
    if player and player.hidden:
        return replace(status, absence=Absence(Why.HIDDEN))
    return replace(status, place=await runs.place_of(tx, rush, run))


async def _current(tx: Transaction, run: Run) -> Attempt:
    if (attempt := await attempts.find(tx, run.user_id, run.puzzle_id or 0)) is None:
        raise Refusal(RushFault.LOCKS_ERASED)
    return attempt


async def look_back(app: App, who: Caller, rush_id: int) -> tuple[Run, list[PlayedLock]]:
    """Their run, lock by lock. It is refused until the end, as everyone has the same locks."""
    async with app.db.read() as tx:
        status = await _callers_status(tx, who, rush_id, app.now())
        if not status.is_over:
            raise Refusal(RushFault.NOT_OVER)
        run, down, played = status.run, await outages.since(tx, status.rush.starts_at), []
        for number, puzzle_id in enumerate(await runs.locks_of(tx, run), 1):
            lock = await _current(tx, replace(run, puzzle_id=puzzle_id))
            solved_at, opened_at = lock.solved_at, lock.opened_at
            took = solved_at and solved_at - opened_at - downtime(down, opened_at, solved_at)
            played.append(PlayedLock(number, lock, took))
    if not played:
        raise Refusal(RushFault.LOCKS_ERASED)
    return run, played
