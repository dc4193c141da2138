"""Opening a rated lock, settling it, and replaying one that was lost."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import ALL_TIME
from bot.core.language import Language
from bot.core.outages import downtime
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db import outages
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.leaderboards.rules.leaderboards import Standing
from bot.features.leaderboards.rules.ratings import PROVISIONAL_GAMES, Outcome, Rating
from bot.features.leaderboards.service.membership import servers_to_list_in
from bot.features.leaderboards.store import standings
from bot.features.locks.rules.attempt import Attempt, LockFault, fresh
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.recognition import disguised
from bot.features.locks.service import locks
from bot.features.locks.service.modes import LockMode, PlayerWrite, SecretLock
from bot.features.locks.store import attempts, puzzles
from bot.features.rated import store
from bot.features.rated.rules import pool
from bot.features.rated.rules.games import (
    PRACTICE_RATINGS,
    RATED,
    REPLAY,
    RatedBoard,
    RatedFault,
    RatedGame,
    ReplayBoard,
    lesson_missed,
    outcome_of,
    rate_both,
)

RECENT = 100  # games: those that `/stats` looks at, and whose losses can be replayed
_TO_REPLAY = 1  # added to a lost lock's id, it gives that of its second go


class RatedMode(LockMode):
    name = RATED
    can_be_sent = True

    def title(self, attempt: Attempt, say: Language) -> str:
        return say("Rated lock")

    async def board(self, write: PlayerWrite, attempt: Attempt) -> RatedBoard:
        """Rates the game if the last move decided it. A lost lock can still be opened."""
        game = await store.game_of(write.tx, attempt.puzzle_id)
        if game.outcome is None and outcome_of(attempt, 0):
            game = await _settle(write, game, attempt)
        return RatedBoard(attempt, write.now, game=game)

    async def after_write(self, app: App, who: Caller, board: LockBoard) -> LockBoard:
        assert isinstance(board, RatedBoard)
        if board.game.outcome is not Outcome.LOSS or board.game.lesson is not None:
            return board
        lesson = await app.think(lesson_missed, board.attempt) or ""
        async with app.db.write() as tx:
            await store.note_lesson(tx, board.attempt.puzzle_id, lesson)
        return replace(board, game=replace(board.game, lesson=lesson))

    async def secret_locks(
        self, app: App, user_id: int, pasted: Sequence[Clue]
    ) -> list[SecretLock]:
        """Their open rated lock, in any disguise."""
        async with app.db.read() as tx:
            own = await _unfinished(tx, user_id)
        refusal = Refusal(LockFault.OWN_LOCK_PASTED)
        return [SecretLock(own[0].puzzle, refusal, in_disguise=True)] if own else []


class ReplayMode(LockMode):
    name = REPLAY
    can_be_sent = True

    def title(self, attempt: Attempt, say: Language) -> str:
        return say("Second go")

    async def board(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        has_more = attempt.over and bool(await _misses(write.tx, write.who.user_id))
        return ReplayBoard(attempt, write.now, has_more=has_more)

    async def finish(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        missed = await store.game_of(write.tx, attempt.puzzle_id - _TO_REPLAY)
        await store.save_game(write.tx, write.who.user_id, replace(missed, replayed=True))
        return await self.board(write, attempt)


async def open_rated(app: App, who: Caller) -> LockBoard:
    """Returns to their unfinished rated lock, or else opens the one that suits them next."""

    async def begin(write: PlayerWrite) -> LockBoard:
        attempt, game = await _unfinished(write.tx, who.user_id) or await _next_game(write)
        await attempts.save(write.tx, who.user_id, attempt := attempt.viewed(write.now))
        return RatedBoard(attempt, write.now, game=game)

    return await locks.board_from(app, who, begin)


async def replay_miss(app: App, who: Caller) -> LockBoard:
    """Opens their latest loss, unrated and in a new disguise, until they finish that second go."""

    async def begin(write: PlayerWrite) -> LockBoard:
        if not (misses := await _misses(write.tx, who.user_id)):
            raise Refusal(RatedFault.NO_MISSES)
        puzzle_id = misses[0].puzzle_id + _TO_REPLAY
        attempt = await attempts.find(write.tx, who.user_id, puzzle_id)
        attempt = attempt or await _copy_of(write, misses[0].pool_id, REPLAY, puzzle_id)
        await attempts.save(write.tx, who.user_id, attempt := attempt.viewed(write.now))
        return ReplayBoard(attempt, write.now)

    return await locks.board_from(app, who, begin)


def misses_among(games: Sequence[RatedGame]) -> list[RatedGame]:
    return [game for game in games if game.outcome is Outcome.LOSS and not game.replayed]


async def _misses(tx: Transaction, user_id: int) -> list[RatedGame]:
    return misses_among(await store.latest(tx, user_id, RECENT))


async def _unfinished(tx: Transaction, user_id: int) -> tuple[Attempt, RatedGame] | None:
    for game in await store.latest(tx, user_id, 1):
        if (attempt := await attempts.find(tx, user_id, game.puzzle_id)) and not attempt.over:
            return attempt, game
    return None


async def _next_game(write: PlayerWrite) -> tuple[Attempt, RatedGame]:
    _, tx, who, _, _ = write
    rating, rated_at, met = await store.player(tx, who.user_id)
    pool_id, met = pool.choose(await store.nearest_locks(tx, pool.level_for(rating)), met)
    attempt = await _copy_of(write, pool_id, RATED, write.app.new_id())
    game = RatedGame(attempt.puzzle_id, rating.games + 1, pool_id, rating.points)
    await store.save_player(tx, who.user_id, rating, rated_at, met)
    await store.save_game(tx, who.user_id, game)
    return attempt, game


async def _copy_of(write: PlayerWrite, pool_id: int, mode: str, puzzle_id: int) -> Attempt:
    """Stores a disguised copy of one of the pool's locks, and gives a fresh attempt at it."""
    app, tx, who, _, now = write
    app.starts.take(who.user_id, now)
    original, _ = await store.lock(tx, pool_id)
    attempt = fresh(puzzle_id, disguised(original, Random(app.new_id())), mode, now)
    await puzzles.add(tx, attempt.puzzle_id, attempt.puzzle, mode)
    return attempt


async def _settle(write: PlayerWrite, game: RatedGame, attempt: Attempt) -> RatedGame:
    _, tx, who, _, now = write
    tx.need_sole_writer()  # the lock has a rating too, which all its players change
    down = downtime(await outages.up_to_now(tx, attempt.opened_at, now), attempt.opened_at, now)
    outcome = outcome_of(attempt, down)
    assert outcome is not None
    (rating, _, met), (_, lock) = (
        await store.player(tx, who.user_id),
        await store.lock(tx, game.pool_id),
    )
    rating, lock = rate_both(rating, lock, outcome)
    await store.save_player(tx, who.user_id, rating, now, met)
    await store.rate_lock(tx, game.pool_id, lock)
    await store.save_game(
        tx, who.user_id, game := replace(game, outcome=outcome, after=rating.points)
    )
    if line := standing(rating, now):
        await standings.put(tx, who.user_id, await servers_to_list_in(tx, who, now), [line])
    return game


def standing(rating: Rating, rated_at: Instant) -> Standing | None:
    """A player's line on the leaderboard, once their rating is no longer provisional."""
    if rating.games < PROVISIONAL_GAMES:
        return None
    return Standing(PRACTICE_RATINGS, ALL_TIME, rating.points, rated_at, rating.games)


async def list_member(
    app: App, tx: Transaction, guild_id: int, user_id: int, left_at: Instant | None
) -> None:
    """Brings a player's rating to a server that they have joined or come back to."""
    rating, rated_at, _ = await store.player(tx, user_id)
    if line := standing(rating, rated_at):
        await standings.put(tx, user_id, [guild_id], [line])
