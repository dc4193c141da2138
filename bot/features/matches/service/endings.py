"""What follows from a match being decided, and from its ending, in the same transaction."""

from dataclasses import replace

from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.leaderboards.store import wins
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.ratings import Outcome
from bot.features.matches.rules.setup import DUELS, GUEST, HOST, ROUNDS
from bot.features.matches.service.ratings import record_duel
from bot.features.matches.store import duels, rounds


async def decided(tx: Transaction, game: Game, now: Instant) -> Game:
    """Once, when it has a result. A guess or two may still follow."""
    match, guild_id = game.match, game.venue.guild_id
    if guild_id is None or match.setup.mode.leaderboard is None:
        return game
    winner_id = None if match.winner is None else game.participants[match.winner].user_id
    return await _RANK[match.setup.mode.leaderboard](tx, guild_id, game, winner_id, now)


def ended(game: Game) -> Game:
    """Once, when no move can follow, with or without a result. Unsent pegs are not kept."""
    return replace(
        game,
        participants=tuple(replace(participant, draft=()) for participant in game.participants),
    )


async def _rate_duel(
    tx: Transaction, guild_id: int, game: Game, winner_id: int | None, now: Instant
) -> Game:
    host_id, guest_id = game.participants[HOST].user_id, game.participants[GUEST].user_id
    assert host_id is not None  # whoever deletes their data resigns first
    assert guest_id is not None
    sides = host_id, guest_id
    ratings = await record_duel(tx, guild_id, game.match_id, sides, winner_id, now)
    tally = await duels.record(tx, host_id, guild_id, against=guest_id)
    participants = (
        replace(participant, rating=ratings.get(side), record=(tally[won], tally[Outcome.DRAW]))
        for participant, side, won in zip(
            game.participants, sides, (Outcome.WIN, Outcome.LOSS), strict=True
        )
    )
    return replace(game, participants=tuple(participants))


async def _count_race(
    tx: Transaction, guild_id: int, game: Game, winner_id: int | None, now: Instant
) -> Game:
    if winner_id and len(game.match.boards) > 1:
        await wins.add(tx, ROUNDS, guild_id, winner_id, game.match_id, now)
    return await with_wins(tx, game)


async def with_wins(tx: Transaction, game: Game) -> Game:
    """With the races that each player has won in its thread so far."""
    won = await rounds.wins_in_thread(tx, game.venue.thread_id or 0)
    participants = (
        replace(participant, record=(won[participant.user_id or 0], 0))
        for participant in game.participants
    )
    return replace(game, participants=tuple(participants))


_RANK = {DUELS: _rate_duel, ROUNDS: _count_race}
