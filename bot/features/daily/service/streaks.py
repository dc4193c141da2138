"""Counts a player's streak, and keeps it up to date on their servers' leaderboards."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.app.context import App
from bot.core.days import ALL_TIME, Day, end_of, start_of, today
from bot.core.jobs import JobKind
from bot.core.outages import excused_days
from bot.core.time import Instant
from bot.db import jobs, outages
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player
from bot.features.accounts.store import players
from bot.features.daily.rules.streaks import BEST_STREAKS, STREAKS, Streak, count_streak
from bot.features.daily.store import excuses, history
from bot.features.leaderboards.leaderboard import GroupLookup
from bot.features.leaderboards.rules.leaderboards import Standing
from bot.features.leaderboards.store import standings


async def _excused(tx: Transaction, player: Player, since: Day) -> set[Day]:
    down = await outages.since(tx, start_of(since, player.zone))
    return excused_days(down, player.zone) | await excuses.days_of(tx, player.user_id)


async def _count(tx: Transaction, player: Player, now: Instant) -> tuple[Streak, list[Standing]]:
    """The streak, and its standings for the leaderboards of current and of best streaks."""
    solved, still_open = await history.on_time(tx, player.user_id, now)
    if not solved:
        return Streak(), []
    open_from = min([today(now, player.zone), *still_open])
    streak = count_streak(solved.keys(), open_from, await _excused(tx, player, min(solved)))
    ends_at = still_open.get(streak.last_chance) or end_of(streak.last_chance, player.zone)
    latest = max(solved.values())
    return streak, [
        Standing(STREAKS, ALL_TIME, streak.current, latest, streak.best, ends_at),
        Standing(BEST_STREAKS, ALL_TIME, streak.best, solved[streak.best_on], streak.best),
    ]


async def streak_of(tx: Transaction, player: Player, now: Instant) -> Streak:
    streak, _ = await _count(tx, player, now)
    return streak


async def streak_on(tx: Transaction, player: Player, day: Day, now: Instant) -> Streak:
    """The streak as it stood once that day was solved."""
    solved, still_open = await history.on_time(tx, player.user_id, now)
    so_far = {earlier for earlier in solved if earlier <= day}
    open_from = min([day, today(now, player.zone), *still_open])
    return count_streak(so_far, open_from, await _excused(tx, player, min(so_far, default=day)))


async def entry_in_group(leaderboard: str, tx: Transaction, lookup: GroupLookup) -> Standing | None:
    _, lines = await _count(tx, lookup.member.player, lookup.now)
    return next((line for line in lines if line.leaderboard == leaderboard and line.score), None)


async def save_standings(
    tx: Transaction, player: Player, guild_ids: list[int], now: Instant
) -> Streak:
    """Writes the current and the best streak to these servers' leaderboards, and returns it."""
    streak, lines = await _count(tx, player, now)
    await standings.put(tx, player.user_id, guild_ids, lines)
    if lines and streak.latest > streak.last_chance:
        # They have solved a later day while an earlier one is still open. Missing that one would
        # shorten the streak rather than end it, so it must then be counted again.
        await jobs.wake(tx, JobKind.STREAK, player.user_id, lines[0].expires_at or now)
    return streak


async def update_standings(tx: Transaction, player: Player, now: Instant) -> None:
    """Updates the streak on the leaderboards that it is already on."""
    listed = await standings.servers_listing(tx, player.user_id, STREAKS)
    await save_standings(tx, player, listed, now)


async def recount(app: App, user_id: int) -> None:
    async with app.db.write() as tx:
        await update_standings(tx, await players.load(tx, user_id), app.now())


async def move_would_cost(tx: Transaction, player: Player, zone: ZoneInfo, now: Instant) -> bool:
    """Whether moving east would end a day that the streak still needs."""
    if today(now, zone) <= today(now, player.zone):
        return False
    here = await streak_of(tx, player, now)
    there = await streak_of(tx, replace(player, zone_name=zone.key), now)
    return (there.current, there.freezes) < (here.current, here.freezes)
