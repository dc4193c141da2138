"""Keeps a change of time zone from costing a player their streak or an open lock.

An excused day is one that they may miss without breaking their streak.
"""

from collections.abc import Sequence
from itertools import product
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, cut_short, end_of, live_days, offset, today
from bot.core.jobs import JobKind
from bot.core.refusal import Refusal
from bot.core.time import DAY, Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player, PlayerFault
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import players
from bot.features.daily.service import streaks
from bot.features.daily.service.games import dated_games
from bot.features.daily.store import excuses

CLOCK_CHANGE_IS_RECENT_FOR = 2 * DAY
MOST_EXCUSED_PER_MONTH = 4


async def adjust_to_zone(app: App, tx: Transaction, user_id: int, old_zone: ZoneInfo) -> None:
    """Updates a player's streak, deadlines and reminder for their new time zone.

    A zone that they chose themselves is refused if it would break their streak.
    """
    moved, now = await players.load(tx, user_id), app.now()
    before = replace(moved, zone_name=old_zone.key)
    if moved.zone_chosen and await streaks.move_would_cost(tx, before, moved.zone, now):
        raise Refusal(PlayerFault.ZONE_SKIPS_A_DAY)
    if not moved.zone_chosen or today(now, moved.zone) > today(now, old_zone):
        await _excuse_lost_days(tx, before, moved.zone, now)
    for day, game in product(live_days(now), dated_games(app).values()):
        await game.extend(tx, user_id, day, end_of(day, moved.zone), now)
    await streaks.update_standings(tx, moved, now)
    if moved.reminder_hour is not None:
        await jobs.wake(tx, JobKind.REMINDER, user_id, now)


async def excuse_days_before_post(
    tx: Transaction, player: Player, server: Server, post_day: Day, now: Instant
) -> None:
    """Excuses the days that a player skips by playing from a post that is ahead of their date.

    It applies only just after the server changed its zone or posting time, or the clocks changed.
    Any of those can bring a post early.
    """
    day, lately = today(now, player.zone), now - CLOCK_CHANGE_IS_RECENT_FOR
    if post_day <= day:
        return
    # If the gap between the two zones has changed, one of them has changed its clocks.
    gaps = {offset(when, server.zone) - offset(when, player.zone) for when in (lately, now)}
    if len(gaps) > 1 or (server.moved_at or 0) > lately:
        streak = await streaks.streak_of(tx, player, now)
        if streak.current:
            await _excuse(tx, player, range(max(day, streak.latest + 1), post_day))
            await streaks.update_standings(tx, player, now)


async def _excuse_lost_days(tx: Transaction, player: Player, zone: ZoneInfo, now: Instant) -> None:
    """Excuses the days that a change of zone skips or, if it skips none, the one it cuts short."""
    streak, days = await streaks.streak_of(tx, player, now), cut_short(now, player.zone, zone)
    needed = [day for day in days if day > streak.latest]
    if streak.current:
        await _excuse(tx, player, needed[:-1] or needed)


async def _excuse(tx: Transaction, player: Player, days: Sequence[Day]) -> None:
    """Excuses these days, up to a few a month, or changing zone could keep a streak for ever."""
    had = await excuses.days_of(tx, player.user_id)
    if days and sum(day > days[0] - 30 for day in had) < MOST_EXCUSED_PER_MONTH:
        await excuses.add(tx, player.user_id, days)
