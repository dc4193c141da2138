"""Puts a finished game on the boards, in the transaction that finished it."""

from itertools import product

from bot.app.context import keyed_hash
from bot.core.days import Day, live_days
from bot.core.spans import ALL_TIME, Span, month_of, week_of
from bot.core.time import Instant
from bot.db import facts
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player
from bot.features.accounts.store import membership, servers
from bot.features.daily.rules.streaks import Streak
from bot.features.daily.service import streaks
from bot.features.daily.store import posts
from bot.features.leaderboards.rules.leaderboards import Leaderboard, Result, Standing
from bot.features.leaderboards.store import rankings, standings
from bot.features.locks.rules.kinds import DATED, LockKind
from bot.features.locks.store import attempts
from bot.features.matches.rules.ratings import RATED_A_DAY, outcome_for, rate
from bot.features.matches.store import duels


def spans_holding(day: Day) -> list[Span]:
    return [week_of(day), month_of(day), ALL_TIME]


async def record_solve(
    tx: Transaction, player: Player, result: Result, kind: LockKind = LockKind.DAILY
) -> Streak | None:
    """Gives their streak, if the solve bears on it."""
    guild_ids = await membership.servers_of(tx, player.user_id)
    return await _count_in(tx, guild_ids, player, result, kind, result.reached_at)


async def count_todays_solves(
    tx: Transaction, player: Player, guild_id: int, now: Instant, solved_after: Instant = 0
) -> None:
    """Counts, in a server where they have just turned up, what they have solved today."""
    user_id = player.user_id
    for day, kind in product(live_days(now), DATED):
        attempt = await attempts.find(tx, user_id, kind.id_of(day))
        result = attempt.result if attempt and attempt.on_time_at(now) else None
        is_new = result and not await rankings.result_of(
            tx, guild_id, user_id, day, kind.leaderboard
        )
        if result and is_new and result.reached_at > solved_after:
            await _count_in(tx, [guild_id], player, result, kind, now)


async def _count_in(
    tx: Transaction,
    guild_ids: list[int],
    player: Player,
    result: Result,
    kind: LockKind,
    now: Instant,
) -> Streak | None:
    user_id, board = player.user_id, kind.leaderboard
    await standings.add_result(tx, user_id, guild_ids, result, board)
    await standings.sum_up(tx, board, user_id, guild_ids, spans_holding(result.day))
    if kind is not LockKind.DAILY:
        return None
    await posts.mark_stale(tx, guild_ids, result.day, now)
    return await streaks.publish(tx, player, guild_ids, now)


def pair_digest(secret: str, guild_id: int, day: Day, sides: tuple[int, int]) -> str:
    return keyed_hash(secret, "duels", guild_id, day, *sorted(sides))


async def record_duel(
    tx: Transaction,
    guild_id: int,
    match_id: int,
    sides: tuple[int, int],
    winner_id: int | None,
    now: Instant,
) -> dict[int, tuple[int, int]]:
    """For a duel between two people. Gives each one's rating before and after, if it was rated."""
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
            line = Standing(Leaderboard.DUELS, ALL_TIME, after.points, now, after.games)
            await standings.put(tx, user_id, [guild_id], [line])
            changes[user_id] = before[user_id].points, after.points
    return changes


async def record_round_win(
    tx: Transaction, guild_id: int, match_id: int, winner_id: int, now: Instant
) -> None:
    """For a race of two or more, not counting a host who set the secret."""
    day = await servers.today_in(tx, guild_id, now)
    await standings.add_win(tx, Leaderboard.ROUNDS, winner_id, guild_id, match_id, day, now)
    await _sum_wins(tx, Leaderboard.ROUNDS, guild_id, winner_id, day)


async def record_rush_win(
    tx: Transaction, guild_id: int, rush_id: int, winner_id: int, now: Instant
) -> None:
    day = await servers.today_in(tx, guild_id, now)
    await standings.add_win(tx, Leaderboard.RUSHES, winner_id, guild_id, rush_id, day, now)
    await _sum_wins(tx, Leaderboard.RUSHES, guild_id, winner_id, day)


async def _sum_wins(
    tx: Transaction, board: Leaderboard, guild_id: int, user_id: int, day: Day
) -> None:
    await standings.sum_up(tx, board, user_id, [guild_id], [Span(day, day), *spans_holding(day)])
