"""Records the result of a match: a duel's ratings, or a race's win."""

from msgspec.structs import replace

from bot.app.context import keyed_hash
from bot.core.days import ALL_TIME, Day
from bot.core.time import Instant
from bot.db import facts
from bot.db.database import Transaction
from bot.features.accounts.store import servers
from bot.features.leaderboards.rules.leaderboards import Standing
from bot.features.leaderboards.rules.ratings import Outcome, rate
from bot.features.leaderboards.store import standings, wins
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.ratings import RATED_PER_DAY, outcome_for
from bot.features.matches.rules.setup import DUELS, ROUNDS
from bot.features.matches.store import duels, groups, matches


async def record(tx: Transaction, game: Game, now: Instant) -> Game:
    """Counts a match on its leaderboard. Call it once, in the write that decides the match."""
    match, guild_id = game.match, game.venue.guild_id
    if game.venue.is_private or (leaderboard := match.setup.mode.leaderboard) is None:
        return game
    winner_id = None if match.winner is None else game.participants[match.winner].user_id
    if guild_id and leaderboard == DUELS:
        return await _record_duel(tx, guild_id, game, winner_id, now)
    if winner_id and len(match.boards) > 1:
        if guild_id:
            await wins.add(tx, leaderboard, guild_id, winner_id, game.match_id, now)
        else:
            await groups.add_win(tx, leaderboard, winner_id, game.match_id, now)
    return game if leaderboard == DUELS else await with_wins(tx, game)


async def with_wins(tx: Transaction, game: Game) -> Game:
    """The game, with each player's record set to the races that they have won in its series."""
    series_id = game.venue.thread_id or 0
    if game.venue.group:
        won = await groups.wins_in_series(tx, ROUNDS, series_id)
    else:
        won = await matches.wins_in_thread(tx, series_id)
    participants = (replace(p, record=(won[p.user_id or 0], 0)) for p in game.participants)
    return replace(game, participants=tuple(participants))


def pair_digest(secret: str, guild_id: int, day: Day, sides: tuple[int, int]) -> str:
    """A keyed hash for one pair's duels on one day. It stays if either deletes their data."""
    return keyed_hash(secret, "duels", guild_id, day, *sorted(sides))


async def _record_duel(
    tx: Transaction, guild_id: int, game: Game, winner_id: int | None, now: Instant
) -> Game:
    """Stores the result, and rates it unless the pair has had its rated duels for the day."""
    host, guest = game.participants
    assert host.user_id is not None  # whoever deletes their data resigns first
    assert guest.user_id is not None
    sides = host.user_id, guest.user_id
    day = await servers.today_in(tx, guild_id, now)
    pair = pair_digest(await facts.get(tx, "secret") or "", guild_id, day, sides)
    so_far = await duels.rated_on(tx, guild_id, day, sides)
    rated = so_far + await duels.rated_before_erasure(tx, pair) < RATED_PER_DAY
    before = {user_id: await duels.rating(tx, user_id, guild_id) for user_id in sides}
    participants = []
    for participant, players in ((host, sides), (guest, sides[::-1])):
        user_id, opponent_id = players
        outcome, change = outcome_for(user_id, winner_id), None
        await duels.add_result(tx, guild_id, game.match_id, day, players, outcome, rated)
        if rated:
            after = rate(before[user_id], before[opponent_id], outcome)
            await duels.save_rating(tx, user_id, guild_id, after)
            line = Standing(DUELS, ALL_TIME, after.points, now, after.games)
            await standings.put(tx, user_id, [guild_id], [line])
            change = before[user_id].points, after.points
        participants.append(replace(participant, rating=change))
    tally = await duels.record(tx, host.user_id, guild_id, against=guest.user_id)
    with_records = (
        replace(participant, record=(tally[won], tally[Outcome.DRAW]))
        for participant, won in zip(participants, (Outcome.WIN, Outcome.LOSS), strict=True)
    )
    return replace(game, participants=tuple(with_records))
