"""Counts a player's streak, and keeps it up to date on their servers' leaderboards."""

from zoneinfo import ZoneInfo

from msgspec.structs import replace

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


async def _save(
    tx: Transaction, player: Player, guild_ids: list[int], now: Instant
) -> tuple[Streak, Instant | None]:
    """Writes the streak's standings, and says if and when it must be counted again."""
    streak, lines = await _count(tx, player, now)
    await standings.put(tx, player.user_id, guild_ids, lines)
    # They may have solved a later day while an earlier one is still open. Missing that one would
    # shorten the streak rather than end it.
    is_unsettled = lines and streak.latest > streak.last_chance
    return streak, lines[0].expires_at if is_unsettled else None


async def save_standings(
    tx: Transaction, player: Player, guild_ids: list[int], now: Instant
) -> Streak:
    """Writes the current and the best streak to these servers' leaderboards, and returns it."""
    streak, again_at = await _save(tx, player, guild_ids, now)
    if again_at:
        await jobs.wake(tx, JobKind.STREAK, player.user_id, again_at)
    return streak


async def update_standings(tx: Transaction, player: Player, now: Instant) -> None:
    """Updates the streak on the leaderboards that it is already on."""
    listed = await standings.servers_listing(tx, player.user_id, STREAKS)
    await save_standings(tx, player, listed, now)


async def recount(app: App, user_id: int) -> Instant | None:
    """The job of a streak that may have changed with no move."""

    async def count(tx: Transaction) -> Instant | None:
        listed = await standings.servers_listing(tx, user_id, STREAKS)
        _, again_at = await _save(tx, await players.load(tx, user_id), listed, app.now())
        return again_at

    return await app.db.write_for(user_id, count)


async def move_would_cost(tx: Transaction, player: Player, zone: ZoneInfo, now: Instant) -> bool:
    """Whether moving east would end a day that the streak still needs."""
    if today(now, zone) <= today(now, player.zone):
        return False
    here = await streak_of(tx, player, now)
    there = await streak_of(tx, replace(player, zone_name=zone.key), now)
    return (there.current, there.freezes) < (here.current, here.freezes)
