"""Records a finished duel, and moves its players' ratings."""

from bot.app.context import keyed_hash
from bot.core.days import ALL_TIME, Day
from bot.core.time import Instant
from bot.db import facts
from bot.db.database import Transaction
from bot.features.accounts.store import servers
from bot.features.leaderboards.rules.leaderboards import Standing
from bot.features.leaderboards.store import standings
from bot.features.matches.rules.ratings import RATED_A_DAY, outcome_for, rate
from bot.features.matches.rules.setup import DUELS
from bot.features.matches.store import duels


def pair_digest(secret: str, guild_id: int, day: Day, sides: tuple[int, int]) -> str:
    """Names a pair's duels on one day, so that their count outlives either's deletion."""
    return keyed_hash(secret, "duels", guild_id, day, *sorted(sides))


async def record_duel(
    tx: Transaction,
    guild_id: int,
    match_id: int,
    sides: tuple[int, int],
    winner_id: int | None,
    now: Instant,
) -> dict[int, tuple[int, int]]:
    """Stores a duel between two people. If it is rated, gives each one's old and new rating."""
    day = await servers.today_in(tx, guild_id, now)
    pair = pair_digest(await facts.get(tx, "secret") or "", guild_id, day, sides)
    so_far = await duels.rated_on(tx, guild_id, day, sides) + await duels.rated_before_erasure(
        tx, pair
    )
    rated = so_far < RATED_A_DAY
    before = {user_id: await duels.rating(tx, user_id, guild_id) for user_id in sides}
    changes = {}
    for user_id, opponent_id in (sides, sides[::-1]):
        outcome = outcome_for(user_id, winner_id)
        await duels.add_result(tx, guild_id, match_id, day, (user_id, opponent_id), outcome, rated)
        if rated:
            after = rate(before[user_id], before[opponent_id], outcome)
            await duels.save_rating(tx, user_id, guild_id, after)
            line = Standing(DUELS, ALL_TIME, after.points, now, after.games)
            await standings.put(tx, user_id, [guild_id], [line])
            changes[user_id] = before[user_id].points, after.points
    return changes
