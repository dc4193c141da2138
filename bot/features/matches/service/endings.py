"""What follows from a match being decided, and from its ending, in the same transaction."""

from dataclasses import replace

from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.leaderboards.rules.leaderboards import Leaderboard
from bot.features.leaderboards.service import ranking
from bot.features.leaderboards.store import standings
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.ratings import Outcome
from bot.features.matches.rules.setup import GUEST, HOST
from bot.features.matches.store import duels


async def decided(tx: Transaction, game: Game, now: Instant) -> Game:
    """Once, when it has a result. A guess or two may still follow."""
    match, guild_id = game.match, game.venue.guild_id
    if guild_id is None or match.setup.mode.leaderboard is None:
        return game
    winner_id = None if match.winner is None else game.sitters[match.winner].user_id
    return await _RANK[match.setup.mode.leaderboard](tx, guild_id, game, winner_id, now)


def ended(game: Game) -> Game:
    """Once, when no move can follow, with or without a result. Unsent pegs are not kept."""
    return replace(game, sitters=tuple(replace(sitter, draft=()) for sitter in game.sitters))


async def _rate_duel(
    tx: Transaction, guild_id: int, game: Game, winner_id: int | None, now: Instant
) -> Game:
    host_id, guest_id = game.sitters[HOST].user_id, game.sitters[GUEST].user_id
    assert host_id is not None  # whoever deletes their data resigns first
    assert guest_id is not None
    sides = host_id, guest_id
    ratings = await ranking.record_duel(tx, guild_id, game.match_id, sides, winner_id, now)
    tally = await duels.record(tx, host_id, guild_id, against=guest_id)
    sitters = (
        replace(sitter, rating=ratings.get(side), record=(tally[won], tally[Outcome.DRAW]))
        for sitter, side, won in zip(game.sitters, sides, (Outcome.WIN, Outcome.LOSS), strict=True)
    )
    return replace(game, sitters=tuple(sitters))


async def _count_race(
    tx: Transaction, guild_id: int, game: Game, winner_id: int | None, now: Instant
) -> Game:
    if winner_id and len(game.match.boards) > 1:
        await ranking.record_round_win(tx, guild_id, game.match_id, winner_id, now)
    return await with_wins(tx, game)


async def with_wins(tx: Transaction, game: Game) -> Game:
    """With the races that each player has won in its thread so far."""
    wins = await standings.wins_in_thread(tx, game.venue.thread_id or 0)
    sitters = (replace(sitter, record=(wins[sitter.user_id or 0], 0)) for sitter in game.sitters)
    return replace(game, sitters=tuple(sitters))


_RANK = {Leaderboard.DUELS: _rate_duel, Leaderboard.ROUNDS: _count_race}
