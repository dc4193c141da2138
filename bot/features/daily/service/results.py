"""Puts a solve of a date's puzzle on the leaderboards, or says why it is not there."""

from itertools import product

from bot.app.context import App
from bot.core.days import ALL_TIME, Span, live_days
from bot.core.time import HOUR, Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player
from bot.features.accounts.store import players, servers
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.daily.rules.highlights import honour
from bot.features.daily.rules.streaks import Streak
from bot.features.daily.service import streaks
from bot.features.daily.service.games import DatedGame, dated_games
from bot.features.daily.service.posts import refresh_posts
from bot.features.daily.store import history, honours, posts
from bot.features.leaderboards.leaderboard import GroupLookup, Lookup
from bot.features.leaderboards.rules.leaderboards import Absence, Result, Standing, Why
from bot.features.leaderboards.service.membership import servers_to_list_in
from bot.features.leaderboards.store import results
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.service.modes import PlayerWrite


async def record_solve(write: PlayerWrite, result: Result, kind: Dated) -> Streak | None:
    """Counts a solve in all of the player's servers. For the daily, it gives their streak."""
    _, tx, who, player, now = write
    guild_ids = await servers_to_list_in(tx, who, now)
    return await _count_in(tx, guild_ids, player, result, kind, now)


async def count_todays_solves(
    app: App, tx: Transaction, guild_id: int, user_id: int, left_at: Instant | None
) -> None:
    """Counts what a player has solved today in a server that they have just joined or rejoined."""
    player, now = await players.load(tx, user_id), app.now()
    for day, (kind, game) in product(live_days(now), dated_games(app).items()):
        attempt = await game.find(tx, user_id, day)
        result = attempt.result if attempt and attempt.on_time_at(now) else None
        if result is None or result.reached_at <= (left_at or 0):
            continue
        if not await results.find(tx, kind, guild_id, player.user_id, day):
            await _count_in(tx, [guild_id], player, result, kind, now)
    if left_at is not None:
        await streaks.update_standings(tx, player, now)
        await refresh_posts(app, tx, guild_id, user_id)


async def _count_in(
    tx: Transaction, guild_ids: list[int], player: Player, result: Result, kind: Dated, now: Instant
) -> Streak | None:
    await results.add(tx, kind, guild_ids, player.user_id, result)
    await posts.mark_stale(tx, guild_ids, result.day, now)
    if kind is not Dated.DAILY:
        return None
    streak = await streaks.save_standings(tx, player, guild_ids, now)
    solves = await history.solves(tx, player.user_id, DatedLock.DAILY)
    if won := honour(result.day, streak, solves):
        await honours.add(tx, guild_ids, player.user_id, result.day, won)
    return streak


async def entry_in_group(
    game: DatedGame, tx: Transaction, lookup: GroupLookup
) -> Result | Standing | None:
    """A player's result on one date, or their points over several.

    As in a server, they count from the puzzles that were live when they first played there.
    """
    member, span = lookup.member, lookup.span
    since = Span(max(span.first, live_days(member.joined_at).start), span.last)
    solves = await game.results(tx, member.player.user_id, since, member.joined_at)
    if not solves or span.first == span.last:
        return next(iter(solves), None)
    points, latest = sum(r.points for r in solves), max(r.reached_at for r in solves)
    return Standing(game.kind, span, points, latest, len(solves))


async def why_absent(game: DatedGame, tx: Transaction, lookup: Lookup) -> Absence | None:
    """Why a player's latest solve is not on a leaderboard. None if they have no such solve."""
    user_id, span, now = lookup.user_id, lookup.span, lookup.now
    solve = await game.last_solved(tx, user_id, span)
    if solve is None and not lookup.is_past:
        # They may expect to see a solve of a later date, or one that they have only just made.
        solve = await game.last_solved(tx, user_id, ALL_TIME)
        is_recent = solve and ((solve.day or 0) > span.last or now - (solve.solved_at or 0) < HOUR)
        solve = solve if is_recent else None
    if solve is None or (day := solve.day) is None:
        return None
    if solve.result is None:
        return Absence(Why.LATE, day)
    server = await servers.load(tx, lookup.guild_id)
    _, member = await players.find(tx, user_id, lookup.guild_id)
    if member is None:
        lock_id = solve.puzzle_id if isinstance(solve, Attempt) else 0
        return Absence(Why.NOT_PLAYED_HERE, day, lock_id) if solve.on_time_at(now) else None
    if solve.result.reached_at <= (server.reset_at or 0):
        return Absence(Why.RESET, day)
    if span.first <= day <= span.last:
        return Absence(Why.NOT_COUNTED, day)
    return Absence(Why.EARLIER_DAY if day < span.first else Why.LATER_DAY, day)
