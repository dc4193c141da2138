"""Loads a game and stores each change to it, whether a player, the computer or a deadline moves."""

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.jobs import JobKind
from bot.core.refusal import Denied, Refusal
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.matches.rules import moves
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import COMPUTER
from bot.features.matches.rules.turns import Turn
from bot.features.matches.service import invitations, results
from bot.features.matches.store import matches
from bot.features.pegs.rules.strategies import Level, next_guess


async def take_turn(app: App, who: Caller, match_id: int, turn: Turn) -> Game:
    """Applies a player's turn in a write of its own, and then lets the computer answer."""
    async with app.db.write() as tx:
        before = await require(tx, who, match_id)
        await arrive(app, tx, who, playing=before.is_playing(who.user_id))
        game = await apply_turn(app, tx, who, before, turn)
    return await let_computer_move(app, game)


async def apply_turn(app: App, tx: Transaction, who: Caller, before: Game, turn: Turn) -> Game:
    """Applies a player's turn in the caller's write."""
    now = app.now()
    after = turn(before, before.seat_of(who.user_id), now)
    await invitations.note_answer(app, tx, before, who)
    return await save_change(tx, after.used_by(who.user_id, now), before, now)


async def look(app: App, who: Caller, match_id: int) -> Game:
    """Reads a game, if the caller may see it."""
    async with app.db.read() as tx:
        return await require(tx, who, match_id)


async def in_thread(app: App, thread_id: int) -> int | None:
    """The id of a thread's newest match."""
    async with app.db.read() as tx:
        return await matches.latest_in(tx, thread_id)


async def let_computer_move(app: App, game: Game) -> Game:
    """Makes each guess that the computer owes.

    It thinks outside any transaction, and sees only its own guesses and their feedback.
    """
    while game.match.computer_to_move:
        setup, rows = game.match.setup, game.match.rows_of(COMPUTER)
        level, variant = setup.level, setup.variant
        lane = Lane.SLOW if level is Level.HARD and variant.has_many_codes else Lane.QUICK
        code = await app.think(next_guess, level, variant, rows, app.rng, lane=lane)
        async with app.db.write() as tx:
            if (latest := await matches.find(tx, game.match_id)) is None:
                break
            game, now = latest, app.now()
            if game.match.computer_to_move and game.match.rows_of(COMPUTER) == rows:
                game = await save_change(
                    tx, game.with_match(moves.guess(game.match, COMPUTER, code, now)), game, now
                )
    return game


async def require(tx: Transaction, who: Caller, match_id: int) -> Game:
    """Loads a game, or refuses if it is gone or the caller may not use it."""
    game = await matches.find(tx, match_id)
    if game is None:
        raise Refusal(MatchFault.NO_SUCH_GAME)
    if not game.is_accessible_to(who):
        raise Refusal(Denied.OTHER_SERVER if game.venue.guild_id else MatchFault.SPECTATOR)
    if game.venue.needs_restore_check:
        raise Refusal(MatchFault.CHECKING_AFTER_RESTORE)
    return game


async def save_change(tx: Transaction, game: Game, before: Game, now: Instant) -> Game:
    """Stores a change with all that follows from it: the result, the ratings, a redraw."""
    if game.match.decided and not before.match.decided:
        game = await results.record(tx, game, now)
    if game.match.over and not before.match.over:
        game = game.without_drafts()
    await matches.save(tx, game, before)
    if game.match.moves != before.match.moves:
        await jobs.wake(tx, JobKind.MATCH, game.match_id, now, game.venue.guild_id)
    return game
